import { ENCUMBRANCE_STATUSES, staticId } from "./config.js";

export function actorClass(globals, edition, { partsOf, d20Test, D20Roll }) {
  const { Actor, CONFIG, Hooks } = globals;
  const setting = (key) => globals.game.settings.get("dnd5e", key);
  const mine = (userId) => userId === globals.game.user.id;

  async function advanceClock({ advanceTime, duration }) {
    if (advanceTime && duration > 0 && globals.game.user.isGM) await globals.game.time.advance(duration * 60);
  }

  function keepEffect(actor, name, data) {
    const effect = actor.effects.get(staticId(name));
    if (!data) return effect?.delete();
    if (effect) return effect.update(data);
    return actor.createEmbeddedDocuments("ActiveEffect", [{ _id: staticId(name), name, ...data }], { keepId: true });
  }

  // The members' rests all complete first, with `advanceTime` false; the clock moves afterwards.
  async function restGroup(group, config) {
    const results = new Map();
    for (const { actor } of group.system.members) {
      const own = { ...config, dialog: false, advanceTime: false };
      results.set(actor, config.autoRest ? await actor.initiateRest(own) : null);
    }
    await advanceClock(config);
    Hooks.callAll("dnd5e.groupRestCompleted", group, results);
  }

  async function abilityTest(actor, kind, hook, [config = {}, dialog = {}, message = {}]) {
    const { mod, proficient } = actor.system.abilities[config.ability];
    const prof = kind === "save" && proficient ? actor.system.attributes.prof : null;
    const terms = () => partsOf(actor, { mod, prof }, edition.rollPaths[kind](config.ability));
    const rolls = await d20Test({ ...config, subject: actor }, dialog, message, {
      hook,
      title: `${config.ability} ${kind}`,
      terms,
    });
    if (rolls) Hooks.callAll(`dnd5e.roll${hook}`, rolls, { ability: config.ability, subject: actor });
    return rolls;
  }

  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    if (!mine(userId)) return;
    actor.updateEncumbrance();
    const exhaustionLevel = changed.system?.attributes?.exhaustion;
    if (exhaustionLevel === undefined) return;
    keepEffect(
      actor,
      "exhaustion",
      exhaustionLevel && { statuses: ["exhaustion"], flags: { dnd5e: { exhaustionLevel } } },
    );
  });

  return class Actor5e extends Actor {
    applyActiveEffects(phase) {
      if ((phase ?? "initial") === "initial") this.system.prepareEmbeddedData?.();
      return super.applyActiveEffects(phase);
    }

    getRollData() {
      return { ...this.system, prof: this.system.attributes.prof };
    }

    /** Under `none` this returns at once, so an effect from an earlier setting stays and still slows the actor. */
    _onCreateDescendantDocuments(...args) {
      super._onCreateDescendantDocuments(...args);
      if (args[1] === "items" && mine(args.at(-1))) this.updateEncumbrance();
    }

    _onUpdateDescendantDocuments(...args) {
      super._onUpdateDescendantDocuments(...args);
      if (args[1] === "items" && mine(args.at(-1))) this.updateEncumbrance();
    }

    _onDeleteDescendantDocuments(...args) {
      super._onDeleteDescendantDocuments(...args);
      if (args[1] === "items" && mine(args.at(-1))) this.updateEncumbrance();
    }

    updateEncumbrance() {
      const { encumbrance } = this.system.attributes;
      if (!encumbrance || setting("encumbrance") === "none") return;
      const limits = Object.values(encumbrance.thresholds);
      const statuses = ENCUMBRANCE_STATUSES.filter(
        (_status, index) => encumbrance.value > limits[index] && (index === 2 || setting("encumbrance") === "variant"),
      ).reverse();
      return keepEffect(this, "encumbered", statuses.length > 0 && { statuses });
    }

    rollAbilityCheck(...given) {
      return abilityTest(this, "check", "AbilityCheck", given);
    }

    rollSavingThrow(...given) {
      return abilityTest(this, "save", "SavingThrow", given);
    }

    /** The bonus to all ability checks reaches initiative too. */
    getInitiativeRoll() {
      const { init } = this.system.attributes;
      const ability = init.ability || "dex";
      const paths = [...edition.rollPaths.initiative(), ...edition.rollPaths.check(ability)];
      const { parts, data } = partsOf(this, { mod: init.mod }, paths);
      if (setting("initiativeDexTiebreaker")) parts.push(String(this.system.abilities[ability].value / 100));
      const config = {
        parts,
        data,
        options: { fixed: setting("initiativeScore") === "all" ? init.score : undefined },
        subject: this,
      };
      Hooks.callAll("dnd5e.preConfigureInitiative", this, config);
      return new D20Roll(String(config.options.fixed ?? ["1d20", ...config.parts].join(" + ")), config.data);
    }

    shortRest(config = {}) {
      return this.initiateRest({ ...config, type: "short" });
    }

    longRest(config = {}) {
      return this.initiateRest({ ...config, type: "long" });
    }

    async initiateRest(given) {
      if (this.system.isVehicle || !(globals.game.user.isGM || setting("allowRests") || given.request)) return;
      const { duration, newDay = false, exhaustionDelta } = CONFIG.DND5E.restTypes[given.type];
      const config = {
        duration: duration[setting("restVariant")],
        newDay,
        exhaustionDelta,
        advanceTime: false,
        ...given,
      };
      const { type } = config;
      if (Hooks.call(`dnd5e.pre${type === "long" ? "Long" : "Short"}Rest`, this, config) === false) return;
      if (Hooks.call(`dnd5e.${type}Rest`, this, config) === false) return;
      if (this.system.isGroup) return restGroup(this, config);
      const { exhaustion } = this.system.attributes;
      const updateData = exhaustionDelta && exhaustion ? { "system.attributes.exhaustion": exhaustion - 1 } : {};
      const result = { type, longRest: type === "long", newDay: config.newDay, updateData, updateItems: [] };
      if (Hooks.call("dnd5e.preRestCompleted", this, result, config) === false) return result;
      await this.update(result.updateData, { isRest: true });
      await advanceClock(config);
      Hooks.callAll("dnd5e.restCompleted", this, result, config);
      return result;
    }
  };
}
