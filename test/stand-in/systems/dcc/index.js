// A model of Dungeon Crawl Classics 0.70.46: https://github.com/foundryvtt-dcc/dcc
import { readCard, readMargin } from "../cards.js";
import { hostForm } from "../forms.js";
import { registerPlainSheets } from "../plain-sheets.js";
import { sampleFor } from "../sample.js";
import { mapKeys } from "../sources.js";
import { modelsFor } from "../whole-numbers.js";
import { createActor, modifierOf } from "./actor.js";
import { build } from "./build.js";

export { build };

const COINS = ["pp", "ep", "gp", "sp", "cp"];

const CREATURE = {
  abilities: mapKeys(["str", "agl", "sta", "per", "int", "lck"], () => ({ value: 10, max: 10, otherMod: 0 })),
  attributes: {
    ac: { value: 10, otherMod: 0 },
    hp: { value: 10, max: 10 },
    init: { value: "+0" },
    speed: { value: "30", base: "30", otherMod: 0, swim: "", fly: "" },
  },
  details: { level: { value: 0 } },
  saves: mapKeys(["frt", "ref", "wil"], () => ({ value: 0, otherBonus: "", override: "" })),
  currency: mapKeys(COINS, () => 0),
  config: { computeAC: true, computeSpeed: true, computeSavingThrows: true, baseACAbility: "agl" },
};
const PHYSICAL = { quantity: 1, weight: 0, equipped: true, value: mapKeys(COINS, () => "0"), container: null };

const template = {
  Actor: { Player: CREATURE, NPC: CREATURE, Party: CREATURE },
  Item: {
    weapon: { ...PHYSICAL, melee: false, damageWeapon: "", config: { attackBonusOverride: "" } },
    ammunition: PHYSICAL,
    armor: { ...PHYSICAL, acBonus: "+1", speed: "-0" },
    container: { ...PHYSICAL, capacity: { weight: 0, items: 0 }, weightReduction: 0 },
    equipment: { ...PHYSICAL, spell: null },
    mount: PHYSICAL,
    treasure: { ...PHYSICAL, isCoins: false },
    spell: { level: 1, lost: false },
  },
};

function fieldsOf({ documentName, system }) {
  if (documentName === "Item") return ["weight", "quantity"].map((key) => [key, `system.${key}`, system[key] ?? ""]);
  const { abilities, attributes, saves, currency, config } = system;
  return [
    ["Strength", "system.abilities.str.value", abilities.str.value],
    ["AC", "system.attributes.ac.value", attributes.ac.value],
    [
      "Speed",
      "system.attributes.speed.value",
      attributes.speed.value,
      { dtype: "String", disabled: config.computeSpeed },
    ],
    ...Object.entries(saves).map(([id, { value }]) => [id, `system.saves.${id}.value`, value]),
    ["Gold", "system.currency.gp", currency.gp],
  ];
}

function install(globals) {
  const { CONFIG, Hooks, Item } = globals;

  class DCCItem extends Item {
    async _preDelete(options, user) {
      await super._preDelete(options, user);
      const inside = this.parent?.items.filter(({ system }) => system.container === this.id) ?? [];
      const loose = inside.map(({ id }) => ({ _id: id, "system.container": null }));
      if (loose.length > 0) await this.parent.updateEmbeddedDocuments("Item", loose);
    }
  }

  Hooks.once("init", () => {
    CONFIG.DCC = { abilityModifiers: mapKeys([...Array(25).keys()], modifierOf) };
    CONFIG.Combat.initiative = { formula: "1d20 + @attributes.init.value", decimals: 0 };
    CONFIG.Actor.documentClass = createActor(globals);
    CONFIG.Item.documentClass = DCCItem;
    CONFIG.Actor.dataModels = modelsFor(globals, template.Actor, { "currency.*": 0 });
    CONFIG.Item.dataModels = modelsFor(globals, template.Item, { quantity: 0 });
    registerPlainSheets(globals, {
      fieldsOf,
      gearTab: { tab: "equipment" },
      countOf: ({ system }) => system.quantity,
      unsaved: ({ overrides = {} }) => Object.keys(overrides),
    });
  });
}

const first = build.character({
  name: "Hob Gongfarmer",
  str: 13,
  dex: 16,
  con: 13,
  level: 2,
  speed: 30,
  coins: 150,
  items: [build.armour({ weightClass: "medium" }), build.weapon(), build.weapon({ use: "missile" }), build.spell()],
});

export const ABILITY = { str: "str", dex: "agl", con: "sta" };

export default {
  id: "dcc",
  version: "0.70.46",
  title: "Dungeon Crawl Classics",
  generations: [14],
  grid: { distance: 5, units: "ft" },
  template,
  install,
  build,
  quietSettings: {},
  sample: sampleFor(build, first, 30),
  readout: ({ system: { attributes } }) => ({
    speed: `${Number.parseFloat(attributes.speed.value)}′`,
    ac: String(attributes.ac.value),
  }),
  looksLike: ({ system }) => Boolean(system?.abilities?.agl),
  probe: {
    speed: (actor) => Number.parseFloat(actor.system.attributes.speed.value),
    run: () => null,
    ac: (actor) => actor.system.attributes.ac.value,
    attack: (client, actor, item, use) =>
      readCard(client, [10, 3], () => actor.rollWeaponAttack(item.id, { thrown: use === "thrown" })),
    save: (client, actor) => readMargin(client, () => actor.rollSavingThrow("frt")),
    check: (client, actor, ability) => readMargin(client, () => actor.rollAbilityCheck(ABILITY[ability])),
    rollInitiative: (_client, combat) => combat.rollInitiative(combat.combatants.map(({ id }) => id)),
    initiativeModes: { individual: {} },
    forms: (_client, actor) => [hostForm("sheet", () => actor.sheet)],
  },
};
