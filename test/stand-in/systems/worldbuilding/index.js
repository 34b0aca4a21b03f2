// A model of Simple Worldbuilding 0.8.2: https://github.com/foundryvtt/worldbuilding
import fixture from "../../../fixtures/worldbuilding.json" with { type: "json" };
import { hostForm } from "../forms.js";
import { sampleFor } from "../sample.js";
import { registerSettings } from "../sources.js";
import { build } from "./build.js";
import { leaves, registerSheets } from "./sheets.js";

export { build };

const INVENTED = { attributes: {}, groups: {} };

const template = {
  Actor: {
    character: {
      biography: "",
      health: { value: 10, min: 0, max: 10 },
      power: { value: 5, min: 0, max: 5 },
      ...INVENTED,
    },
  },
  Item: { item: { description: "", quantity: 1, weight: 0, ...INVENTED } },
};

function install(globals) {
  const { Actor, CONFIG, Hooks, foundry } = globals;

  class SimpleActor extends Actor {
    get isTemplate() {
      return Boolean(this.flags.worldbuilding?.isTemplate);
    }

    prepareDerivedData() {
      for (const [, leaf] of leaves(this.system.attributes)) {
        if (leaf.dtype === "Resource") leaf.value = Math.min(Math.max(leaf.value, leaf.min || 0), leaf.max || 0);
      }
    }

    getRollData() {
      const { attributes, groups, ...data } = structuredClone(this.system);
      if (!globals.game.settings.get("worldbuilding", "macroShorthand")) return { ...data, attributes, groups };
      for (const [path, { value }] of leaves(attributes)) foundry.utils.setProperty(data, path, value);
      return data;
    }
  }

  Hooks.once("init", () => {
    const { game } = globals;
    const useFormula = (formula) => {
      CONFIG.Combat.initiative = { formula, decimals: 2 };
    };
    CONFIG.Actor.documentClass = SimpleActor;
    registerSheets(globals);
    registerSettings(game, { macroShorthand: true });
    game.settings.register("worldbuilding", "initFormula", {
      scope: "world",
      type: String,
      default: "1d20",
      onChange: useFormula,
    });
    useFormula(game.settings.get("worldbuilding", "initFormula"));
  });
}

const attribute = (actor, key) => actor.system.attributes[key]?.value;

/** The only rolls are the GM's own formulas, so an actor without one gives null. */
async function rollFormula(client, actor, key) {
  if (!attribute(actor, key)) return null;
  client.dice.next(10);
  return (await new client.Roll(attribute(actor, key), actor.getRollData()).evaluate()).total - 10;
}

export default {
  id: "worldbuilding",
  version: "0.8.2",
  title: "Simple Worldbuilding",
  generations: [13, 14],
  grid: { distance: 5, units: "ft" },
  template,
  install,
  build,
  quietSettings: {},
  sample: sampleFor(build, fixture, 30),
  readout: (actor) => ({ speed: String(attribute(actor, "speed") ?? "–"), ac: String(attribute(actor, "ac") ?? "–") }),
  looksLike: ({ system }) => Boolean(system?.attributes && (system.groups || system.attributes.speed?.dtype)),
  probe: {
    speed: (actor) => attribute(actor, "speed"),
    run: () => null,
    ac: (actor) => attribute(actor, "ac"),
    attack: async (client, actor) => ({ margin: await rollFormula(client, actor, "attack"), damage: null }),
    save: (client, actor) => rollFormula(client, actor, "save"),
    check: (client, actor) => rollFormula(client, actor, "check"),
    rollInitiative: (_client, combat) => combat.rollInitiative(combat.combatants.map(({ id }) => id)),
    initiativeModes: { individual: {}, withBonus: { "worldbuilding.initFormula": "1d20 + @init" } },
    forms: (_client, actor) => [hostForm("sheet", () => actor.sheet)],
  },
};
