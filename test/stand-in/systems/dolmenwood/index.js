// A model of Dolmenwood 1.7.3, without its traits: https://github.com/NecroticGnome/dolmenwood-foundry-system
import { readCard, rollCard } from "../cards.js";
import { hostForm, opened, rootOf } from "../forms.js";
import { html } from "../markup.js";
import { registerPlainSheets } from "../plain-sheets.js";
import { sampleFor } from "../sample.js";
import { mapKeys, registerSettings } from "../sources.js";
import { modelsFor } from "../whole-numbers.js";
import { createActor, createCombat } from "./actor.js";
import { build } from "./build.js";

export { build };

export const ABILITY = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  wis: "wisdom",
  int: "intelligence",
  cha: "charisma",
};
const ABILITIES = Object.values(ABILITY);

const CREATURE = {
  level: 1,
  hp: { value: 10, max: 10 },
  ac: 10,
  speed: 40,
  saves: mapKeys(["doom", "ray", "hold", "blast", "spell"], () => 10),
};
const GEAR = { cost: 0, costDenomination: "gp", weightCoins: 0, equipped: false, quantity: 1, containerId: "" };
const CHARGED = { ...GEAR, charges: { max: 0, value: 0 } };

const template = {
  Actor: {
    Adventurer: {
      ...CREATURE,
      attack: 0,
      retainer: "",
      abilities: mapKeys(ABILITIES, () => ({ score: 10 })),
      adjustments: { abilities: mapKeys(ABILITIES, () => ({ score: 0, mod: 0 })), ac: 0, attack: 0, speed: 0 },
      coins: { copper: 0, silver: 0, gold: 0, pellucidium: 0 },
      arcaneMagic: { spellSlots: {} },
    },
    Creature: { ...CREATURE, movement: { swim: 0, fly: 0, climb: 0, burrow: 0 } },
  },
  Item: {
    Item: GEAR,
    Treasure: CHARGED,
    Weapon: { ...CHARGED, damage: "1d6", weaponType: "", size: "medium", qualities: ["melee"] },
    Armor: { ...CHARGED, bulk: "light", ac: 10, armorType: "armor" },
    Foraged: GEAR,
    Container: { ...GEAR, capacityCoins: 400, infiniteCapacity: false, ignoreEncumbrance: false },
    Spell: { rank: 1 },
  },
};

const SHOWN = ["speed", "abilities.strength.score", "adjustments.ac", "coins.gold", "weightCoins", "quantity"];

const fieldsOf = ({ system }, { getProperty }) =>
  SHOWN.map((path) => [path, `system.${path}`, getProperty(system, path)]).filter((input) => input[2] !== undefined);

function install(globals) {
  const { CONFIG, ChatMessage, Hooks, Roll } = globals;

  async function rollCheck(actor, ability) {
    const { total } = await new Roll(`1d6 + ${actor.system.final.abilities[ability].mod}`).evaluate();
    await ChatMessage.create({ content: rollCard({ title: ability, total, margin: total - 4 }) });
  }

  Hooks.once("init", () => {
    CONFIG.Actor.documentClass = createActor(globals);
    CONFIG.Combat.documentClass = createCombat(globals);
    CONFIG.Actor.dataModels = modelsFor(globals, template.Actor, { speed: 0, "movement.*": 0, "coins.*": 0 });
    CONFIG.Item.dataModels = modelsFor(globals, template.Item, { quantity: 1, cost: 0, capacityCoins: 0 });
    registerSettings(globals.game, { encumbranceMethod: "weight" });
    globals.game.settings.register("dolmenwood", "partyMembers", {
      scope: "world",
      config: false,
      type: Array,
      default: [],
    });
    registerPlainSheets(globals, {
      fieldsOf,
      gearTab: { tab: "inventory" },
      countOf: ({ system }) => system.quantity,
      // A check can be rolled only from the sheet.
      controlsOf: ({ type }) =>
        type === "Adventurer" &&
        ABILITIES.map((key) => html`<button type="button" class="ability-roll" data-ability="${key}">${key}</button>`),
      listen({ actor, element }) {
        for (const die of element.querySelectorAll(".ability-roll"))
          die.addEventListener("click", () => rollCheck(actor, die.dataset.ability));
      },
    });
  });
}

const first = build.character({
  name: "Bramble Heedful",
  str: 13,
  dex: 16,
  con: 13,
  level: 2,
  coins: 150,
  items: [build.armour({ weightClass: "medium" }), build.weapon(), build.weapon({ use: "missile" }), build.spell()],
});

const speed = ({ system }) => (system.final ?? system).speed;
const ac = ({ system }) => (system.final ?? system).ac;

export default {
  id: "dolmenwood",
  version: "1.7.3",
  title: "Dolmenwood",
  generations: [13],
  grid: { distance: 5, units: "ft" },
  template,
  install,
  build,
  quietSettings: { "dolmenwood.encumbranceMethod": "disabled" },
  sample: sampleFor(build, first),
  readout: (actor) => ({ speed: `${speed(actor)}′`, ac: String(ac(actor)) }),
  looksLike: ({ type }) => type === "Adventurer",
  probe: {
    speed,
    run: () => null,
    ac,
    async attack(_client, { system: { final } }, _item, use) {
      const { strength, dexterity } = final.abilities;
      return ["missile", "thrown"].includes(use)
        ? { margin: final.attack + dexterity.mod + final.attackMissile, damage: 3 }
        : { margin: final.attack + strength.mod + final.attackMelee, damage: 3 + strength.mod };
    },
    save: async (_client, { system }) => 10 - system.final.saves.doom,
    async check(client, actor, ability) {
      const die = rootOf(await opened(actor.sheet)).querySelector(`[data-ability="${ABILITY[ability]}"]`);
      return (await readCard(client, [4], () => die.click())).margin;
    },
    rollInitiative: (_client, combat) => combat.rollGroupInitiative(),
    initiativeModes: { group: {} },
    forms: (_client, actor) => [hostForm("sheet", () => actor.sheet)],
  },
};
