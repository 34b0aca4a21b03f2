// A model of Basic Fantasy RPG r15: https://github.com/orffen/basicfantasyrpg
import fixture from "../../../fixtures/basicfantasyrpg.json" with { type: "json" };
import { readCard } from "../cards.js";
import { hostForm, opened, rootOf } from "../forms.js";
import { sampleFor } from "../sample.js";
import { abilityScores, classicModifier } from "../sources.js";
import { build, valued } from "./build.js";
import { registerSheets } from "./sheets.js";

export { build };

const CREATURE = {
  ...valued({ armorClass: 11, attackBonus: 1, initBonus: 0, move: 30 }),
  hitPoints: { value: 10, max: 10 },
  saves: valued({ death: 13, wands: 14, paralysis: 15, breath: 16, spells: 18 }),
};
const VALUABLE = { description: "", ...valued({ price: "", weight: 1 }) };

const template = {
  Actor: {
    character: {
      ...CREATURE,
      abilities: abilityScores({}, (value) => ({ value })),
      level: { value: 1 },
      money: valued({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 }),
    },
    monster: { ...CREATURE, hitDice: { size: "d8", number: 1, mod: 0 } },
    vehicle: valued({ armorClass: 11, cargo: 0, move: 20 }),
    stronghold: {},
  },
  Item: {
    item: { ...VALUABLE, ...valued({ quantity: 1 }) },
    weapon: { ...VALUABLE, ...valued({ bonusAb: 0, damage: "1d6", range: "Melee", size: "M" }) },
    armor: { ...VALUABLE, ...valued({ armorClass: 11 }) },
    spell: { description: "", ...valued({ prepared: 0, spellLevel: 1 }) },
    feature: { description: "", ...valued({ formula: "d100" }) },
    floor: VALUABLE,
    wall: VALUABLE,
  },
};

const bonusFor = (score) => (Number.isInteger(score) && score >= 3 && score <= 18 ? classicModifier(score) : 0);

function install(globals) {
  const { Actor, CONFIG, Hooks } = globals;

  class BasicFantasyRPGActor extends Actor {
    /** It does not call Foundry's own. */
    prepareBaseData() {
      if (this.type === "monster") this.system.attackBonus.value = Math.min(this.system.hitDice.number, 8);
    }

    prepareDerivedData() {
      for (const ability of Object.values(this.system.abilities ?? {})) ability.bonus = bonusFor(ability.value);
    }

    /** Adds `@str`, `@ab` and the like to the actor's own prepared data, not to a copy. */
    getRollData() {
      const data = super.getRollData();
      return Object.assign(data, structuredClone(data.abilities), {
        lvl: data.level?.value,
        ab: data.attackBonus?.value,
      });
    }
  }

  Hooks.once("init", () => {
    CONFIG.Combat.initiative = { formula: "max(1, 1d6 + @abilities.dex.bonus + @initBonus.value)", decimals: 0 };
    CONFIG.Actor.documentClass = BasicFantasyRPGActor;
    registerSheets(globals);
  });
}

/** Every roll on this host is a click on the sheet. */
async function click(client, actor, selector, face = 10) {
  const sheet = await opened(actor.sheet);
  const { margin } = await readCard(client, [face], () => rootOf(sheet).querySelector(selector).click());
  await sheet.close({ submit: false });
  return margin;
}

export default {
  id: "basicfantasyrpg",
  version: "r15",
  title: "Basic Fantasy RPG",
  generations: [13, 14],
  grid: { distance: 5, units: "ft" },
  template,
  install,
  build,
  quietSettings: {},
  sample: sampleFor(build, fixture, 30),
  readout: ({ system: { move, armorClass } }) => ({
    speed: String(move.value).replace(/\d$/, "$&′"),
    ac: String(armorClass.value),
  }),
  looksLike: ({ system }) => Boolean(system?.armorClass && system.move),
  probe: {
    speed: (actor) => Number.parseFloat(actor.system.move.value),
    run: () => null,
    ac: (actor) => actor.system.armorClass.value,
    async attack(client, actor, item, use) {
      const row = `.combat [data-item-id="${item.id}"]`;
      const margin = await click(
        client,
        actor,
        `${row} [data-attack="${["missile", "thrown"].includes(use) ? "ranged" : "melee"}"]`,
      );
      return { margin, damage: await click(client, actor, `${row} [data-roll-type="damage"]`, 3) };
    },
    save: (client, actor) => click(client, actor, '[for="system.saves.death.value"]'),
    check: (client, actor, ability) => click(client, actor, `[for="system.abilities.${ability}.value"]`),
    rollInitiative: (_client, combat) => combat.rollInitiative(combat.combatants.map(({ id }) => id)),
    initiativeModes: { individual: {} },
    forms: (_client, actor) => [hostForm("sheet", () => actor.sheet)],
  },
};
