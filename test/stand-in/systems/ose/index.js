// A model of Old-School Essentials 2.2.2: https://github.com/NecroticGnome/ose-foundry-core
import fixture from "../../../fixtures/ose.json" with { type: "json" };
import { readCard, readMargin } from "../cards.js";
import { hostForm } from "../forms.js";
import { sampleFor } from "../sample.js";
import { registerSettings } from "../sources.js";
import { actorClass } from "./actor.js";
import { build } from "./build.js";
import { installCombat } from "./combat.js";
import { SCHEMES } from "./encumbrance.js";
import { actorModels, itemModels } from "./models.js";
import { registerSheets } from "./sheets.js";

export { build };

const SETTINGS = {
  encumbranceItemStrengthMod: false,
  initiative: "group",
  rerollInitiative: "reset",
  ascendingAC: false,
  encumbranceOption: "detailed",
  significantTreasure: 800,
};

// The real class is not exported either: it is reached only through the sheet's header button.
const tweaksByConfig = new WeakMap();

const rulerClass = ({ foundry }) =>
  class TokenRulerOSE extends foundry.canvas.placeables.tokens.TokenRuler {
    _getGridHighlightStyle(waypoint, offset) {
      const style = super._getGridHighlightStyle(waypoint, offset);
      const actor = this.token?.actor;
      if (!actor || !style?.color) return style;
      const perTurn = actor.system.movement.base;
      const reach = actor.inCombat ? Math.floor(perTurn / 3) : perTurn;
      return waypoint.measurement.cost > reach ? { ...style, color: 0x990000 } : style;
    }
  };

function install(globals) {
  const { CONFIG, Hooks } = globals;
  const configureCombat = installCombat(globals);
  Hooks.once("init", () => {
    const { game } = globals;
    CONFIG.OSE = {
      encumbranceOptions: { ...SCHEMES },
      get encumbrance() {
        return this.encumbranceOptions[game.settings.get(game.system.id, "encumbranceOption")] ?? SCHEMES.disabled;
      },
    };
    Hooks.call("ose-setup-encumbrance");
    registerSettings(game, SETTINGS, ["initiative", "encumbranceOption"]);
    configureCombat();
    CONFIG.Token.rulerClass = rulerClass(globals);
    CONFIG.Actor.documentClass = actorClass(globals);
    CONFIG.Actor.dataModels = actorModels(globals);
    CONFIG.Item.dataModels = itemModels(globals);
    tweaksByConfig.set(CONFIG, registerSheets(globals));
  });
}

const attackType = (actor, use) => {
  if (actor.type !== "character") return "attack";
  return ["missile", "thrown"].includes(use) ? "missile" : "melee";
};

export default {
  id: "ose",
  version: "2.2.2",
  title: "Old-School Essentials",
  generations: [13, 14],
  grid: { distance: 5, units: "ft" },
  install,
  build,
  quietSettings: { "ose.encumbranceOption": "disabled" },
  sample: sampleFor(build, fixture),
  readout: ({ system: { movement, ac, aac } }) => ({
    speed: `${movement.base}′ (${Math.round(movement.encounter * 10) / 10}′)`,
    ac: `${ac.value} [${aac.value}]`,
  }),
  looksLike: ({ system }) => Boolean(system?.thac0 && system.aac),
  probe: {
    speed: (actor) => actor.system.movement.encounter,
    run: () => null,
    ac: (actor) => actor.system.aac.value,
    attack: (client, actor, item, use) =>
      readCard(client, [10, 3], () =>
        actor.rollAttack(
          { item: item._source, actor, roll: { target: null } },
          { type: attackType(actor, use), skipDialog: true },
        ),
      ),
    save: (client, actor) => readMargin(client, () => actor.rollSave("death", { fastForward: true })),
    check: (client, actor, ability) => readMargin(client, () => actor.rollCheck(ability, { fastForward: true })),
    async rollInitiative(_client, combat) {
      // Groups are made in a hook that nobody awaits; a GM is never quick enough to roll before they exist.
      if (combat.isGroupInitiative) for (const combatant of combat.combatants) await combatant.assignGroup();
      await combat.smartRerollInitiative();
    },
    initiativeModes: { group: { "ose.initiative": "group" }, individual: { "ose.initiative": "individual" } },
    forms: (client, actor) => [
      hostForm("sheet", () => actor.sheet),
      hostForm("Tweaks", () => new (tweaksByConfig.get(client.CONFIG))(actor)),
    ],
  },
};
