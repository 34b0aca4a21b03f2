// npm run bench: measures the built module in Chromium. The method is in docs/contributing/performance.md.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { launchChromium } from "../harness/chromium.js";
import { twoTracks } from "../harness/own-ruleset.js";
import { downloadedBytes } from "../harness/scripts.js";
import { SYSTEMS } from "../stand-in/systems/index.js";
import { serveTable } from "../table/server.js";
import { assessOften, defineReassess, timeAssess, timeStartUp, timeWrites } from "./in-page.js";
import { bigWorld, inventory } from "./inventories.js";
import { timeLedger } from "./ledger.js";
import { timeParties } from "./parties.js";
import { SHARES, timeShares } from "./share.js";

const folder = resolve(process.argv[2] ?? "dist");
const [server, browser] = await Promise.all([serveTable({ folder }), launchChromium()]);

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

function show(what, value, unit, target, detail = "") {
  const verdict = value <= target ? "met" : "MISSED";
  console.log(`  ${what}: ${figure(value)}${unit} (target ${target}${unit}: ${verdict}) ${detail}`.trimEnd());
}

async function openWorld(system, ruleset) {
  const page = await browser.newPage();
  const settings = JSON.stringify({
    "burthen.ruleset": ruleset,
    "burthen.customRuleset": { format: 1, ruleset: twoTracks().ruleset },
  });
  await page.goto(`${server.address}?${new URLSearchParams({ system, world: "empty", settings })}`);
  await page.waitForSelector("body[data-table]");
  return page;
}

const create = (page, documentName, sources) =>
  page.evaluate(
    async ([name, json]) => {
      const made = await CONFIG[name].documentClass.createDocuments(JSON.parse(json), { keepId: true });
      await table.quiet();
      return made.map(({ id }) => id);
    },
    [documentName, JSON.stringify(sources)],
  );

/** All that one assessment allocates, garbage included, by Chromium's sampling heap profiler. */
async function bytesFor(page, id, repeats) {
  const profiler = await page.context().newCDPSession(page);
  const garbage = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await profiler.send("HeapProfiler.startSampling", { samplingInterval: 4096, ...garbage });
  await page.evaluate(assessOften, { id, repeats });
  const { profile } = await profiler.send("HeapProfiler.stopSampling");
  const size = ({ selfSize, children }) => children.reduce((bytes, child) => bytes + size(child), selfSize);
  return size(profile.head) / repeats;
}

async function showShares(page, build) {
  for (const [what, make] of Object.entries(SHARES)) {
    const plans = await timeShares(page, make(build));
    show(
      `Share ${what}, slowest of ${plans.length}`,
      Math.max(...plans),
      " ms",
      200,
      `median ${figure(median(plans))} ms`,
    );
  }
}

async function benchShares(system, ruleset) {
  console.log(`Sharing on ${system}, ${ruleset === "custom" ? "two tracks" : ruleset}`);
  const page = await openWorld(system, ruleset);
  await showShares(page, SYSTEMS[system].build);
  await page.close();
}

async function benchPlay(system, ruleset) {
  console.log(`${system}, ${ruleset}`);
  const { build } = SYSTEMS[system];
  const page = await openWorld(system, ruleset);
  const ids = await create(
    page,
    "Actor",
    [300, 3000].map((count) => build.character({ items: inventory(build, count) })),
  );
  await page.evaluate(defineReassess);
  const times = await page.evaluate(timeAssess, { system, ids });
  const { unchanged, recounted, inTurn, large, first } = Object.fromEntries(
    Object.entries(times).map(([name, each]) => [name, median(each) / 1000]),
  );
  console.log(`  assess 300 items, unchanged: ${figure(unchanged)} ms`);
  show("assess them, one count changed", recounted, " ms", 1);
  show("the same, six characters in turn", inTurn, " ms", 1);
  console.log(`  assess them, never seen before: ${figure(first)} ms`);
  show("3,000 items against 300, time", large / recounted, "×", 20, `${figure(large)} ms`);
  const bytes = [await bytesFor(page, ids[0], 200), await bytesFor(page, ids[1], 20)];
  show(
    "3,000 items against 300, memory",
    bytes[1] / bytes[0],
    "×",
    12,
    bytes.map((each) => `${figure(each / 1000)} kB`).join(", "),
  );

  const items = [...inventory(build, 300), build.item({ name: "Millstone" })];
  const flags = { burthen: { bonusCn: 2e5, bonusBurthen: 1000 } };
  const [edited] = await create(page, "Actor", [build.character({ items, flags })]);
  const writes = await page.evaluate(timeWrites, edited);
  show(
    `hook to write, slowest of ${writes.length}`,
    Math.max(...writes),
    " ms",
    16,
    `median ${figure(median(writes))} ms`,
  );

  await showShares(page, build);
  await page.close();
}

async function benchLedger(system, ruleset) {
  console.log(`The ledger on ${system}, ${ruleset}`);
  const page = await openWorld(system, ruleset);
  const { build } = SYSTEMS[system];
  const [small, large] = [await timeLedger(page, build, 100, 21), await timeLedger(page, build, 1000, 11)];
  const redraws = [small, large].flatMap(Object.values).reduce((all, one) => all + one.redraws, 0);
  show("redraws for edits that change no load", redraws, "", 0);
  for (const [what, open] of Object.entries({ alone: "alone", "with Lighten": "withLighten" })) {
    const [few, many] = [small, large].map((timed) => median(timed[open].times));
    show(`${what}, a change on the screen at 100 items`, few, " ms", 50);
    show(`${what}, 1,000 items against 100`, many / few, "×", 12, `${figure(many)} ms`);
  }
  await page.close();
}

async function benchParties(system, ruleset) {
  console.log(`The party window on ${system}, ${ruleset}`);
  const page = await openWorld(system, ruleset);
  const [one, ten] = [
    await timeParties(page, SYSTEMS[system].build, 1),
    await timeParties(page, SYSTEMS[system].build, 10),
  ];
  for (const [tab, time] of Object.entries(ten)) {
    show(`${tab}, 10 parties of six against one`, time / one[tab], "×", 2, `${figure(time)} ms`);
  }
  await page.close();
}

async function benchStartUp(system, ruleset) {
  const { actors, scenes } = bigWorld(SYSTEMS[system].build);
  const page = await openWorld(system, ruleset);
  await create(page, "Actor", actors);
  await create(page, "Scene", scenes);
  const { writes, built, penalised, longest, total } = await page.evaluate(timeStartUp);
  console.log(`Start-up on ${system}, ${ruleset}: 500 tracked actors (${penalised} penalised), 2,000 untracked tokens`);
  show("writes", writes, "", 0);
  show("tokens' actors built", built, "", 0);
  show("longest task", longest, " ms", 50, `${figure(total)} ms in all`);
  await page.close();
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  show("script, gzipped", downloadedBytes((path) => readFileSync(join(folder, path), "utf8")) / 1000, " kB", 120);
  for (const system of ["ose", "dnd5e"]) {
    for (const ruleset of ["bez", "onus", "stone", "bx"]) await benchPlay(system, ruleset);
    for (const ruleset of ["itemSlots", "custom"]) await benchShares(system, ruleset);
  }
  for (const system of ["ose", "dnd5e"]) for (const ruleset of ["bez", "onus"]) await benchLedger(system, ruleset);
  await benchParties("ose", "onus");
  await benchStartUp("dnd5e", "onus");
} finally {
  await Promise.all([browser.close(), server.close()]);
}
