// A model of Fantastic Depths 1.1.1: https://github.com/Forelius/fantastic-depths
import fixture from "../../../fixtures/fantastic-depths.json" with { type: "json" };
import { readMargin } from "../cards.js";
import { hostForm } from "../forms.js";
import { sampleFor } from "../sample.js";
import { mapKeys, registerSettings } from "../sources.js";
import { build } from "./build.js";
import { installDocuments } from "./documents.js";
import { installCombat } from "./initiative.js";
import { dataModels } from "./models.js";
import { createRegistry } from "./registry.js";
import { registerSheets } from "./sheets.js";

export { build };

const SETTINGS = {
  encumbrance: "expert",
  abilityCheck: "basic",
  abilityScoreMods: "heroic",
  abilityCheckFormula: "1d20",
  attackRollFormula: "1d20",
  toHitSystem: "heroic",
  initiativeFormula: "1d6",
  initiativeMode: "group",
  nextRound: "reset",
  declaredActions: true,
  roundDurationSec: 10,
  turnDurationSec: 600,
  mvRoundDivisor: 3,
  runRoundDivisor: 1,
  classSystem: "single",
};

function install(globals) {
  const { CONFIG, Hooks } = globals;
  Hooks.once("init", () => {
    const { game } = globals;
    const models = dataModels(globals);
    CONFIG.Actor.dataModels = models.Actor;
    CONFIG.Item.dataModels = models.Item;
    installDocuments(globals);
    installCombat(globals);
    registerSheets(globals);
    registerSettings(game, SETTINGS, Object.keys(SETTINGS));
    game.settings.register("fantastic-depths", "partyTrackerData", {
      scope: "world",
      config: false,
      type: Object,
      default: [],
    });
    game.fade = { registry: createRegistry(globals) };
  });
  Hooks.once("ready", () => {
    CONFIG.time.roundTime = globals.game.settings.get("fantastic-depths", "roundDurationSec");
    CONFIG.statusEffects = [...CONFIG.statusEffects, { id: "slowed", name: "Slowed", img: "icons/svg/aura.svg" }];
  });
}

async function attack(client, actor, item, use) {
  const type = ["missile", "thrown"].includes(use) ? "missile" : "melee";
  const { formula } = client.game.fade.registry.getSystem("toHitSystem").getAttackRoll(actor, item, type, { mod: 0 });
  const { abilities, mod, thac0 } = actor.system;
  const bonus =
    (type === "melee" ? mod.combat.dmg : mod.combat.dmgRanged) + (use === "missile" ? 0 : abilities.str.mod);
  client.dice.next(10, 3);
  const hit = await new client.Roll(formula).evaluate();
  const damage = await new client.Roll(`${item.system.damageRoll}+${bonus}`).evaluate();
  return { margin: hit.total - (thac0.value - 9), damage: damage.total };
}

function check(client, actor, ability) {
  const dataset = { test: "ability", ability, pass: "lte", autosuccess: "1", autofail: "20" };
  const event = { ctrlKey: true, target: { dataset } };
  return readMargin(client, () => client.game.fade.registry.getSystem("abilityCheck").execute({ actor, event }));
}

export default {
  id: "fantastic-depths",
  version: "1.1.1",
  title: "Fantastic Depths",
  generations: [13, 14],
  grid: { distance: 5, units: "ft" },
  install,
  build,
  quietSettings: { "fantastic-depths.encumbrance": "none" },
  sample: sampleFor(build, fixture),
  readout: ({ system: { movement, ac } }) => ({
    speed: `${movement.turn}′ (${movement.round}′)`,
    ac: `${ac.total} [${ac.totalAAC}]`,
  }),
  looksLike: ({ system }) => Boolean(system?.movement && "max" in system.movement),
  probe: {
    speed: (actor) => actor.system.movement.round,
    run: (actor) => actor.system.movement.run,
    ac: (actor) => actor.system.ac.totalAAC,
    attack,
    save: (client, actor) => readMargin(client, () => actor.rollSavingThrow("death", { ctrlKey: true })),
    check,
    rollInitiative: (_client, combat) => combat.rollInitiative(combat.combatants.map(({ id }) => id)),
    initiativeModes: mapKeys(
      ["group", "advancedGroup", "individual", "simpleIndividual", "individualChecklist"],
      (mode) => ({
        "fantastic-depths.initiativeMode": mode,
      }),
    ),
    forms: (_client, actor) => [hostForm("sheet", () => actor.sheet)],
  },
};
