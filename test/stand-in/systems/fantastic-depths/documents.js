import { rollCard } from "../cards.js";

const PHYSICAL = ["item", "light", "treasure", "weapon", "armor", "ammo"];

export function installDocuments(globals) {
  const { ActiveEffect, Actor, CONFIG, Hooks, Item, Roll } = globals;
  const system = (id) => globals.game.fade.registry.getSystem(id);

  CONFIG.Actor.documentClass = class extends Actor {
    get highestLevel() {
      if (globals.game.settings.get("fantastic-depths", "classSystem") === "single") {
        return this.type === "character" ? Number(this.system.details.level) : 1;
      }
      return Math.max(0, ...this.items.filter((item) => item.type === "actorClass").map((item) => item.system.level));
    }

    prepareDerivedData() {
      super.prepareDerivedData();
      // An actor that was never saved has no id, and gets no speed or AC.
      if (!this.id) return;
      system("encumbranceSystem").prepareDerivedData(this);
      system("actorMovement").prepareMovementRates(this);
      system("armorSystem").prepareDerivedData(this);
    }

    getRollData() {
      return { ...this.system };
    }

    async rollSavingThrow(code) {
      const save = this.items.find(
        ({ system: { category, customSaveCode } }) => category === "save" && customSaveCode === code,
      );
      if (!save) return;
      const mod = (this.system.mod.save[code] || 0) + (this.system.mod.save.all || 0);
      const { total } = await new Roll(`${save.system.rollFormula}+@mod`, { mod }).evaluate();
      await globals.ChatMessage.create({
        content: rollCard({ title: save.name, total, margin: total - save.system.target }),
      });
    }

    /** An effect that counts as temporary but has no duration has `null` left, and `null <= 0` holds. */
    onUpdateWorldTime(worldTime) {
      for (const effect of [...this.effects]) {
        const { duration, start } = effect._source;
        const seconds = duration.seconds ?? duration.value ?? null;
        if (!effect.isTemporary || (seconds === null && !duration.units)) continue;
        const remaining = seconds && seconds - (worldTime - (duration.startTime ?? start?.time ?? worldTime));
        if (remaining <= 0) effect.delete();
      }
    }
  };

  CONFIG.Item.documentClass = class extends Item {
    /** Like the host's, this never returns when containers hold each other; here it throws instead. */
    get isDropped() {
      if (!PHYSICAL.includes(this.type)) return undefined;
      const outer = this.system.containerId && this.actor?.items.get(this.system.containerId);
      return this.system.isDropped || (outer ? outer.isDropped : false);
    }
  };

  // Foundry 14 applies changes through a static method, so only 13 comes this way.
  CONFIG.ActiveEffect.documentClass = class extends ActiveEffect {
    apply(actor, change) {
      if (!change.value.includes("@actor")) return super.apply(actor, change);
      const { total } = new Roll(change.value, { actor: actor.getRollData() }).evaluateSync();
      return super.apply(actor, { ...change, value: total });
    }
  };

  Hooks.on("updateWorldTime", (worldTime) => {
    if (!globals.game.user.isGM) return;
    for (const token of globals.canvas?.scene?.tokens ?? []) token.actor?.onUpdateWorldTime(worldTime);
  });
}
