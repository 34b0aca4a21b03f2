// A system that Burthen has never heard of. Its data is free-form; the builders use one invented layout.
import { hostForm } from "../forms.js";
import { registerPlainSheets } from "../plain-sheets.js";
import { sampleFor } from "../sample.js";
import { actorSource, builders, itemSource } from "../sources.js";

const gear = (given) => itemSource(given, "gear", { count: given.quantity, pounds: given.cn / 10 });

export const build = builders({
  character: ({ str = 10, dex = 10, con = 10, wis = 10, level, speed, coins, ...given }) =>
    actorSource(
      given,
      "character",
      {
        stats: { strength: str, dexterity: dex, constitution: con, willpower: wis },
        level,
        speed,
        armour: 13,
        purse: coins,
      },
      given.items,
    ),
  npc: (given) => actorSource(given, "npc", { speed: given.speed, armour: 12 }, given.items, { linked: false }),
  item: (given) => gear(given.worth ? { ...given, flags: { burthen: { price: given.worth } } } : given),
  container: gear,
  armour: gear,
  weapon: gear,
  spell: (given) => itemSource(given, "spell", { level: given.level, held: given.held }),
});

const install = (globals) =>
  globals.Hooks.once("init", () => registerPlainSheets(globals, { countOf: ({ system }) => system.count }));

const first = build.character({
  name: "Maud Tarrow",
  str: 12,
  dex: 14,
  con: 15,
  speed: 30,
  coins: 120,
  items: [build.armour(), build.weapon()],
});

export default {
  id: "unknown",
  version: "1.0.0",
  title: "An unknown system",
  generations: [13, 14],
  grid: { distance: 5, units: "ft" },
  template: { Actor: { character: {}, npc: {} }, Item: { gear: {}, spell: {} } },
  install,
  build,
  quietSettings: {},
  sample: sampleFor(build, first, 30),
  readout: ({ system }) => ({ speed: String(system.speed ?? "–"), ac: String(system.armour ?? "–") }),
  looksLike: ({ system }) => Boolean(system?.stats || typeof system?.armour === "number"),
  probe: {
    speed: (actor) => actor.system.speed,
    run: () => null,
    ac: (actor) => actor.system.armour,
    attack: async () => ({ margin: null, damage: null }),
    save: async () => null,
    check: async () => null,
    rollInitiative: (_client, combat) =>
      combat.rollInitiative(
        combat.combatants.map(({ id }) => id),
        { formula: "1d20" },
      ),
    initiativeModes: { individual: {} },
    forms: (_client, actor) => [hostForm("sheet", () => actor.sheet)],
  },
};
