import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet, started } from "../harness/browser.js";
import { button, ELF, press, readToken, seat } from "./moves.js";
import { openWindow, openWorld } from "./windows.js";

async function choose(page, ruleset) {
  await page.getByRole("radio", { name: ruleset }).check();
  await quiet(page);
}

async function reload(page) {
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => void table.reload({}))]);
  await started(page);
}

describeInBrowser("the first-run window", () => {
  it("shows what a ruleset would do, and changes nobody until it is applied", async () => {
    const page = await openTable();
    const window = page.locator("#burthen-first-run");
    const writes = () => page.evaluate(() => table.server.writes.length);
    const before = await writes();
    await choose(page, /^BEz, three/);
    expect(await window.getByRole("row").filter({ hasText: ELF }).innerText()).toMatch(
      /Heavy load\s+1,010 of 1,320 cn\s+120′ \(40′\) → 60′ \(20′\)\s+Chainmail: 400 cn\s+\S+: 120 cn\s+\S+: 120 cn/,
    );
    expect(await writes()).toBe(before);
    await press(window, "Apply");
    expect([await window.count(), (await readToken(page, ELF)).speed]).toEqual([0, "60′ (20′)"]);
  });

  it.each(["No", "Yes"])("takes a new OSE world to BEz by Apply alone, with “%s” to the reload", async (answer) => {
    const page = await openTable({ quietHost: false });
    await choose(page, /^BEz, three/);
    await press(page.locator("#burthen-first-run"), "Apply");
    await Promise.all([answer === "Yes" && page.waitForEvent("load"), button(page, answer).click()]);
    await started(page);
    await quiet(page);
    expect(await readToken(page, ELF)).toMatchObject({ icons: ["heavy"], speed: "60′ (20′)" });
  });

  it("shows its boxes and Apply without scrolling on a laptop's screen", async () => {
    const page = await openTable({ quietHost: false, viewport: { width: 1366, height: 768 } });
    await choose(page, /^Onus/);
    const window = page.locator("#burthen-first-run");
    const [firstRow, apply] = [
      await window.locator("tbody tr").first().boundingBox(),
      await button(window, "Apply").boundingBox(),
    ];
    expect(firstRow.y + firstRow.height).toBeLessThan(apply.y);
    expect(apply.y + apply.height).toBeLessThanOrEqual(768);
  });

  it("goes on to the mapping on an unknown system", async () => {
    const page = await openTable({ system: "worldbuilding" });
    await choose(page, /^Onus/);
    await press(page.locator("#burthen-first-run"), "Apply");
    expect(await page.locator("#burthen-mapping").count()).toBe(1);
  });

  it("does not come back to a GM who chose Off, and never comes to a player", async () => {
    const page = await openTable();
    await press(page.locator("#burthen-first-run"), "Apply");
    await reload(page);
    const player = await openTable({ user: "player" });
    for (const each of [page, player]) expect(await each.locator("#burthen-first-run").count()).toBe(0);
  });
});

describeInBrowser("the house rules", () => {
  async function open(page) {
    if ((await page.locator("#settings-config").count()) === 0) await press(page, "Configure Settings");
    await page.locator('[data-key="burthen.houseRules"]').dispatchEvent("click");
    await quiet(page);
    return page.locator("#burthen-house-rules");
  }

  async function save(window, fields) {
    for (const [name, text] of Object.entries(fields)) await window.locator(`[name="${name}"]`).fill(text);
    await press(window, "Save");
  }

  const speed = (page) => page.evaluate(() => game.actors.contents[0].system.movement.base);
  const stored = (page) => page.evaluate(() => game.settings.get("burthen", "houseRules"));

  it("with limits of 500, 900 and 1,400, 450 cn moves at 120′, until they are reset", async () => {
    const page = await openTable({ world: "empty", settings: { "burthen.ruleset": "bez" } });
    await seat(page, ({ character, item }) => character({ items: [item({ cn: 450 })] }));
    const typed = { "bezLimits.0": "500 cn", "bezLimits.1": " 900", "bezLimits.2": "1,400" };
    await save(await open(page), { ...typed, initiativePenalty: "−2", coinWeight: "1½" });
    expect(await speed(page)).toBe(120);
    expect(await stored(page)).toEqual({
      format: 1,
      bezLimits: [500, 900, 1400],
      initiativePenalty: 2,
      coinWeight: 1.5,
    });

    const window = await open(page);
    await press(window, "Reset to the defaults");
    await press(window, "Save");
    expect([await speed(page), await stored(page)]).toEqual([90, { format: 1 }]);
  });

  it("refuse impossible values with the reason, and keep what was typed", async () => {
    const page = await openTable({ world: "empty", settings: { "burthen.ruleset": "onus" } });
    const window = await open(page);
    await save(window, { poundsPerBurthen: "0", coinsPerBurthen: "fifty", backpackHolds: "500" });
    expect(await window.getByRole("alert").allInnerTexts()).toEqual([
      "Pounds per Burthen: 0 is too low. The minimum is 1.",
      "Coins per Burthen: “fifty” is not a whole number from 1 to 100,000.",
      "The backpack holds: 500 is too high. The maximum is 50.",
    ]);
    expect([await window.getByLabel("Coins per Burthen").inputValue(), await stored(page)]).toEqual(["fifty", {}]);
  });

  it("refuse limits that do not rise", async () => {
    const window = await open(await openTable({ world: "empty", settings: { "burthen.ruleset": "bez" } }));
    await save(window, { "bezLimits.1": "300" });
    expect(await window.getByRole("alert").innerText()).toContain("each limit must be higher than the one before it.");
  });
});

describeInBrowser("Enter in a field of a long form", () => {
  it.each([
    ["your own ruleset", "[name=label]"],
    ["the mapping", "input[data-field=strength]"],
  ])("saves nothing in %s", async (name, field) => {
    const page = await openWorld("weights");
    const window = await openWindow(page, name);
    const writes = () => page.evaluate(() => table.server.writes.length);
    const before = await writes();
    await window.locator(field).fill("system.half");
    await window.locator(field).press("Enter");
    await quiet(page);
    expect({ writes: await writes(), typed: await window.locator(field).inputValue() }).toEqual({
      writes: before,
      typed: "system.half",
    });
  });
});
