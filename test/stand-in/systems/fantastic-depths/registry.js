import { rollCard } from "../cards.js";
import { classicModifier } from "../sources.js";
import { encumbranceSystem } from "./encumbrance.js";
import { initiativeSystem } from "./initiative.js";

const heroicModifier = (score) =>
  classicModifier(score) - Number(score < 2) + [19, 21, 24, 28, 33, 39, 46].filter((step) => score >= step).length;

class AbilityScore {
  prepareBaseData({ abilities }) {
    for (const ability of Object.values(abilities)) ability.total = Number(ability.value) + Number(ability.tempMod);
  }

  prepareDerivedData({ abilities, parent }) {
    if (parent.type !== "character") return;
    for (const ability of Object.values(abilities)) ability.mod = heroicModifier(ability.total);
  }

  hasMeleeToHitMod(actor) {
    return actor.system.abilities.str.mod !== 0;
  }

  getMeleeToHitMod(actor) {
    return actor.system.abilities.str.mod;
  }

  hasMissileToHitMod(actor) {
    return actor.system.abilities.dex.mod !== 0;
  }

  getMissileToHitMod(actor) {
    return actor.system.abilities.dex.mod;
  }

  getBaseACMod(actor) {
    return actor.system.abilities?.dex.mod ?? 0;
  }

  getInitiativeMod({ type, system }) {
    return system.mod.initiative + (type === "character" ? system.abilities.dex.mod : 0);
  }

  sortForInitiative(a, b) {
    return (b.system.abilities?.dex.total ?? 0) - (a.system.abilities?.dex.total ?? 0);
  }
}

/** The systems are chosen once, at start-up: a changed setting does nothing until the page is reloaded. */
export function createRegistry(globals) {
  const { Roll, foundry } = globals;
  const setting = (key) => globals.game.settings.get("fantastic-depths", key);
  const registry = {
    systemDictionary: {},
    registerSystem(id, instance, type) {
      this.systemDictionary[id] = { id, type, instance };
    },
    getSystem(id, getAsObject = false) {
      return getAsObject ? this.systemDictionary[id] : this.systemDictionary[id]?.instance;
    },
  };
  const scores = () => registry.getSystem("abilityScore");

  // biome-ignore lint/complexity/noStaticOnlyClass: the host registers the class itself, not an instance.
  class ActorMovement {
    static prepareMovementRates({ system }) {
      for (const [rates, turn] of [
        [system.movement, system.encumbrance.mv],
        [system.movement2, system.encumbrance.mv2],
      ]) {
        // At 0 nothing is worked out, so the sheet goes on showing the stored rates.
        if (!(turn > 0)) continue;
        const per = (divisor) => Math.floor(turn / divisor);
        Object.assign(rates, {
          turn,
          round: per(setting("mvRoundDivisor")),
          day: per(5),
          run: per(setting("runRoundDivisor")),
        });
      }
    }
  }

  class ArmorSystem {
    prepareDerivedData(actor) {
      const { mod } = actor.system;
      const worn = actor.items
        .filter((item) => item.type === "armor" && item.system.equipped)
        .map((item) => item.system);
      const armour = worn.find((piece) => !piece.isShield);
      const shield = worn.find((piece) => piece.isShield)?.ac ?? 0;
      const sum = (armour?.ac ?? 9 - mod.baseAc) - scores().getBaseACMod(actor) - shield - mod.ac;
      const total = Math.min(sum, mod.upgradeAc ?? sum);
      const totalRanged = Math.min(sum - mod.rangedAc, mod.upgradeRangedAc ?? Number.POSITIVE_INFINITY);
      const value = (armour?.ac ?? 9) - shield;
      actor.system.ac = { value, shield, total, totalRanged, totalAAC: 19 - total, totalRangedAAC: 19 - totalRanged };
    }
  }

  class ToHitSystem {
    getAttackRoll(actor, weapon, attackType, options = {}) {
      const key = attackType === "melee" ? "toHit" : "toHitRanged";
      const byStrength =
        attackType === "melee" || (weapon.system.tags.includes("thrown") && scores().hasMeleeToHitMod(actor));
      const ability = byStrength
        ? scores().getMeleeToHitMod(actor)
        : Number(scores().hasMissileToHitMod(actor) && scores().getMissileToHitMod(actor));
      const modifier = (options.mod ?? 0) + weapon.system.mod[key] + actor.system.mod.combat[key] + ability;
      const dice = options.attackRoll ?? setting("attackRollFormula");
      return { formula: modifier === 0 ? dice : `${dice}+${modifier}`, digest: [] };
    }
  }

  class CheckCardBuilder {
    getBoolRollResultType({ roll, target, autosuccess, autofail }) {
      const face = roll.dice[0].total;
      this.margin = target - roll.total;
      return (this.margin >= 0 || face === Number(autosuccess)) && face !== Number(autofail) ? "passed" : "failed";
    }
  }

  class AbilityCheck {
    /** Resolves to nothing: the verdict is only on the card. Only a `ctrlKey` of exactly false opens the dialog. */
    async execute({ actor, event }) {
      const { ability, pass, autosuccess, autofail } = event.target.dataset;
      let formula = setting("abilityCheckFormula");
      if (event.ctrlKey === false) {
        const answer = await foundry.applications.api.DialogV2.wait({
          window: { title: `Check: ${ability}` },
          content: '<label>Modifier <input type="text" name="mod" value="0"></label>',
          buttons: [
            {
              action: "check",
              label: "Roll",
              callback: (_event, button) => ({ mod: Number(button.form.elements.mod.value) }),
            },
          ],
          rejectClose: false,
        });
        if (!answer) return;
        if (answer.mod) formula += `+${answer.mod}`;
      }
      const roll = await new Roll(formula, actor.getRollData()).evaluate();
      const builder = new CheckCardBuilder();
      const target = actor.system.abilities[ability].total;
      // Nothing that is passed here says whose check it is, except `builder.data.caller`.
      builder.data = { caller: actor, mdata: Object.assign(event.target.dataset, { score: target }), roll, digest: [] };
      const verdict = registry
        .getSystem("abilityCheck")
        .getResultString(builder, { roll, target, operator: pass, autosuccess, autofail });
      const card = {
        title: `Check: ${ability}`,
        total: roll.total,
        margin: builder.margin,
        passed: verdict.includes("passed"),
      };
      await globals.ChatMessage.create({ content: rollCard(card), rolls: [roll] });
    }

    getResultString(builder, options) {
      return `<span>${builder.getBoolRollResultType(options)}</span>`;
    }
  }

  const instances = {
    abilityScore: new AbilityScore(),
    abilityCheck: new AbilityCheck(),
    armorSystem: new ArmorSystem(),
    toHitSystem: new ToHitSystem(),
    encumbranceSystem: encumbranceSystem(setting("encumbrance")),
    initiativeSystem: initiativeSystem(globals, scores),
  };
  for (const [id, instance] of Object.entries(instances)) registry.registerSystem(id, instance, instance.constructor);
  registry.registerSystem("actorMovement", ActorMovement, ActorMovement);
  return registry;
}
