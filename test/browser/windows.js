// Every window, dialog and panel of the module, for the checks that all of them must pass. Add a new one to WINDOWS.
// They are opened by selector and never by their words, which the check of languages changes.
import { openTable, quiet } from "../harness/browser.js";
import { WORLDBUILDING } from "../hosts/mappings.js";
import { SYSTEMS } from "../stand-in/systems/index.js";
import { openLedger, seat } from "./moves.js";

const HERO = "Wren Halloway";

/** The worlds that they are opened in. Each has the sample party, and the hero, whom the player owns. */
export const WORLDS = {
  slots: { system: "ose", settings: { "burthen.ruleset": "onus" } },
  loadsOnly: { system: "ose", settings: { "burthen.ruleset": "onus", "burthen.expedition": false } },
  weights: { system: "worldbuilding", settings: { "burthen.ruleset": "bez", "burthen.mapping": WORLDBUILDING } },
};

const hero = ({ character, item, container }) =>
  character({
    name: HERO,
    str: 7,
    coins: 1234,
    items: [
      container({ name: "Backpack", cn: 20 }),
      item({ name: "Torch", quantity: 6, cn: 2.5, flags: { burthen: { cn: 2.6 } } }),
      item({ name: "Plate mail", cn: 500 }),
    ],
  });

/** A step that clicks the first thing that matches. */
const click = (selector) => (page) => page.locator(selector).first().click();

const action = (name, value) => click(`.burthen [data-action="${name}"]${value ? `[value="${value}"]` : ""}`);

const fill = (selector, text) => (page) => page.locator(selector).first().fill(text);

function menu(key) {
  const open = (id) => new (game.settings.menus.get(id).type)().render(true).then(Boolean);
  return Object.assign((page) => page.evaluate(open, `burthen.${key}`), { menu: key });
}

const party = (tab) => [menu("party"), click(`#burthen-party [data-show="${tab}"]`)];

const firstMember = [menu("party"), action("expand")];

const askJourney = [...party("travel"), action("askJourney")];

const ledger = (page) => openLedger(page, HERO);

const menuOf = (name) => [ledger, click(`.burthen-ledger [aria-haspopup][aria-label*="${name}"]`)];

const more = [ledger, action("more")];

const choice = (does) => click(`[data-does="${does}"]`);

const sheet = (item) => (page) =>
  page.evaluate(
    ([name, item]) => {
      const actor = game.actors.getName(name);
      (item ? actor.items.getName(item) : actor).sheet.render(true);
    },
    [HERO, item],
  );

const setDead = (active) => (page) =>
  page.evaluate(
    ([name, active]) => game.actors.getName(name).toggleStatusEffect("dead", { active }).then(Boolean),
    [HERO, active],
  );

const unload = (page) =>
  page.evaluate(async (name) => {
    for (const item of game.actors.getName(name).items.contents) await item.delete();
  }, HERO);

/** Gives a member of the party these things. */
const equip =
  (...things) =>
  (page) => {
    const { build } = SYSTEMS[new URL(page.url()).searchParams.get("system")];
    const items = things.map((thing) => build.item(thing));
    return page.evaluate((data) => game.actors.contents[0].createEmbeddedDocuments("Item", data).then(Boolean), items);
  };

const HAUL = { burthen: { haul: true } };

function lend(page) {
  return page.evaluate(async () => {
    const [bearer, owner] = game.actors.contents;
    await bearer.items.getName("Torch").setFlag("burthen", "owner", `character:${owner.uuid}`);
  });
}

const DOUBTFUL = [
  { name: "Gizmo", cn: 0 },
  { name: "Doodad", cn: 1234.5 },
  { name: "GP (bank)", cn: 0, quantity: 2000 },
  { name: "Iron spikes (12)", cn: 60, quantity: 12 },
];

const OWN_RULESET = { shows: "#burthen-custom-ruleset", verbatim: "[label] option, .burthen-thing.entry" };

/**
 * `steps` open it, and `shows` is its selector. It is opened in the `slots` world unless `worlds` says otherwise, and
 * for a player too if `forAll`. `verbatim` matches what rightly stays in English, such as paths and the catalog's names.
 */
export const WINDOWS = {
  "the load bar": { steps: [sheet()], shows: ".burthen-sheet-bar", forAll: true },
  "the item panel": {
    steps: [sheet("Torch")],
    shows: ".burthen-item-panel",
    worlds: ["slots", "weights"],
    forAll: true,
  },
  "the ledger": { steps: [ledger], shows: ".burthen-ledger", worlds: ["slots", "weights"], forAll: true },
  "the ledger's list": {
    steps: [ledger, click('.burthen-ledger [data-show="list"]')],
    shows: ".burthen-ledger",
    worlds: ["slots", "weights"],
  },
  "a thing's menu": { steps: menuOf("Torch"), shows: ".burthen-menu", forAll: true },
  "moving part of a stack": { steps: [...menuOf("Torch"), choice("movePart")], shows: "dialog.burthen" },
  "adding a burden": { steps: [ledger, action("addBurden")], shows: "dialog.burthen" },
  Lighten: { steps: [ledger, action("lighten")], shows: ".burthen-lighten", forAll: true },
  giving: { steps: [...menuOf("Torch"), choice("give")], shows: ".burthen-give", forAll: true },
  "tracking and carrier": { steps: [...more, choice("options")], shows: "dialog.burthen" },
  "the party": { steps: [menu("party")], shows: "#burthen-party", worlds: ["slots", "weights"], forAll: true },
  "the party without travel and treasure": {
    steps: [menu("party")],
    shows: "#burthen-party",
    worlds: ["loadsOnly"],
    forAll: true,
  },
  "Hire…": { steps: [menu("party"), action("hire")], shows: "dialog.burthen" },
  "a new party": { steps: [menu("party"), action("newParty")], shows: "dialog.burthen" },
  "the party's travel": { steps: party("travel"), shows: "#burthen-party", forAll: true },
  "Rides…": { steps: [...firstMember, action("rides")], shows: "dialog.burthen", forAll: true },
  "Carried by…": { steps: [...firstMember, action("carriedBy")], shows: "dialog.burthen" },
  "what is left behind": {
    steps: [setDead(true), menu("party")],
    shows: "#burthen-party:has([data-pile])",
    forAll: true,
  },
  "picking up from the dead": {
    steps: [setDead(true), menu("party"), action("pickUpPile"), setDead(false)],
    shows: "dialog.burthen",
    forAll: true,
  },
  Outrun: {
    steps: [menu("party"), action("outrun"), fill("#burthen-outrun-speed", "25"), click("#burthen-outrun-submit")],
    shows: "#burthen-outrun:has(table)",
    forAll: true,
  },
  "Travel…": { steps: askJourney, shows: "dialog.burthen" },
  "the Travel tab's menu": { steps: [...party("travel"), action("moreTravel")], shows: "#burthen-party" },
  "Camp or inn…": { steps: [...party("travel"), action("moreTravel"), action("askCamp")], shows: "dialog.burthen" },
  "the party's treasure": { steps: party("treasure"), shows: "#burthen-party", forAll: true },
  "a stash": {
    steps: [
      ...party("treasure"),
      action("newStash"),
      fill("dialog.burthen [type=text]", "Hollow Oak"),
      click("dialog.burthen [data-action=ok]"),
      action("openStash"),
      equip({ name: "Ruby", worth: 500, flags: HAUL }, { name: "Gold pieces", cn: 1, quantity: 1500, flags: HAUL }),
      action("deposit"),
    ],
    shows: "form[id^=burthen-stash-]",
  },
  "what a bearer carries for others": {
    steps: [lend, ...party("treasure"), action("openKeeper")],
    shows: "form[id^=burthen-stash-]",
  },
  "Settle up": {
    steps: [...party("treasure"), action("settleUp"), click("#burthen-settle [data-change=include]")],
    shows: "#burthen-settle",
  },
  "Share the load": {
    steps: [...party("treasure"), action("share"), fill("#burthen-share [type=text]", "3000"), action("addObject")],
    shows: "#burthen-share",
    forAll: true,
    worlds: ["slots", "weights"],
  },
  "set-up": { steps: [menu("firstRun")], shows: "#burthen-first-run", worlds: ["slots", "weights"] },
  "house rules": { steps: [menu("houseRules")], shows: "#burthen-house-rules" },
  "your own ruleset": { ...OWN_RULESET, steps: [menu("customRuleset")] },
  "your own tiers": { ...OWN_RULESET, steps: [menu("customRuleset"), action("page", "tiers"), action("addTier")] },
  "your own costs": { ...OWN_RULESET, steps: [menu("customRuleset"), action("page", "costs"), action("addPool")] },
  "the review of gear": { steps: [equip(...DOUBTFUL), menu("review")], shows: "#burthen-review:has(table)" },
  "the name list": { steps: [menu("review"), click("#burthen-review-names")], shows: "#burthen-name-list" },
  "the mapping": {
    steps: [menu("mapping")],
    shows: "#burthen-mapping",
    verbatim: "label.checkbox, [data-finds]",
    worlds: ["weights"],
  },
  "Check this world": {
    steps: [menu("checkWorld"), click("#burthen-check-world [type=submit]")],
    shows: "#burthen-check-world:has(table)",
    worlds: ["weights"],
  },
  // Last, since they change the party.
  "a standstill": { steps: [...askJourney, click("dialog.burthen [data-action=ok]")], shows: "dialog.burthen" },
  "a camp's card": { steps: [...party("travel"), action("camp")], shows: ".burthen-card:has(.plain) >> nth=-1" },
  "a chat card": { steps: [unload], shows: ".burthen-card >> nth=-1", forAll: true },
};

/** A page with one of `WORLDS` on it. The other options are `openTable`'s. */
export async function openWorld(world, options) {
  const page = await openTable({ ...WORLDS[world], ...options });
  await seat(page, hero);
  return page;
}

/** Opens one of `WINDOWS`, and gives its locator. */
export async function openWindow(page, name) {
  for (const step of WINDOWS[name].steps) {
    await step(page);
    await quiet(page);
  }
  return page.locator(WINDOWS[name].shows);
}

async function closeWindows(page) {
  await page.evaluate(async () => {
    const open = [...foundry.applications.instances.values(), ...Object.values(ui.windows)];
    for (const app of open) if (app.hasFrame ?? true) await app.close({ submitted: true });
  });
  await quiet(page);
}

/** Opens in turn each window that the user has in a world. Gives, by window, the faults that `check` lists for it. */
export async function faultsInWindows(world, options, check, names = Object.keys(WINDOWS)) {
  const page = await openWorld(world, options);
  const found = {};
  for (const name of names) {
    const { worlds = ["slots"], forAll } = WINDOWS[name];
    if (!worlds.includes(world) || (options.user === "player" && !forAll)) continue;
    const faults = await check(await openWindow(page, name), WINDOWS[name]);
    if (faults.length > 0) found[name] = faults;
    await closeWindows(page);
  }
  return found;
}
