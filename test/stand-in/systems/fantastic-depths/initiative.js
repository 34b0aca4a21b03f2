const SWIFT_PHASES = ["specialBegin", "morale", "movement", "missile", "magicItem"];
const PHASES = [...SWIFT_PHASES, "magic", "melee", "specialEnd"];
const MANOEUVRES = {
  nothing: { phase: "specialEnd" },
  moveOnly: { phase: "movement", canMove: true },
  fire: { phase: "missile", canMove: true },
  spell: { phase: "magic" },
  attack: { phase: "melee", canMove: true },
};

const heldWeapon = (actor) => actor.items.find((item) => item.type === "weapon" && item.system.equipped);
const bothRolled = (a, b) => a.initiative !== null && b.initiative !== null;
const bySlowness = (a, b) => Number(a.isSlowed) - Number(b.isSlowed);

export function initiativeSystem(globals, scores) {
  const setting = (key) => globals.game.settings.get("fantastic-depths", key);
  const byRoll = (a, b) => b.initiative - a.initiative || scores().sortForInitiative(a.actor, b.actor);

  class Initiative {
    declaredActions = setting("declaredActions");
    initiativeMode = setting("initiativeMode");
    initiativeFormula = setting("initiativeFormula");
    phaseOrder = PHASES;

    setupTurns(combat) {
      return combat.updateStateTracking(this._sorted(combat, () => true));
    }

    _sorted(combat, takesPart) {
      return combat.combatants
        .filter((one) => one.actor && one.token && takesPart(one))
        .sort((a, b) => this.sortCombatant(a, b));
    }

    _byPhase(a, b) {
      const [first, second] = [a.declaredActionPhase, b.declaredActionPhase];
      return bothRolled(a, b) && first && second ? this.phaseOrder.indexOf(first) - this.phaseOrder.indexOf(second) : 0;
    }

    async _roll(mod) {
      return (await new globals.Roll(this.initiativeFormula, { mod }).evaluate()).total;
    }
  }

  class IndivInit extends Initiative {
    async rollInitiative(combat, ids) {
      const updates = [];
      for (const one of combat.combatants.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
        updates.push({ _id: one.id, initiative: await this._roll(scores().getInitiativeMod(one.actor)) });
      }
      await combat.updateEmbeddedDocuments("Combatant", updates);
    }

    sortCombatant(a, b) {
      const slow = (one) => Number(heldWeapon(one.actor)?.system.isSlow === true);
      return (
        (this.initiativeMode === "individualChecklist" && this.declaredActions && this._byPhase(a, b)) ||
        (this.initiativeMode !== "simpleIndividual" && slow(a) - slow(b)) ||
        byRoll(a, b)
      );
    }
  }

  class GroupInit extends Initiative {
    async rollInitiative(combat, ids) {
      const sides = new Set(combat.combatants.filter(({ id }) => ids.includes(id)).map((one) => one.token.disposition));
      for (const side of globals.game.user.isGM ? sides : []) {
        const initiative = await this._roll(0);
        const members = combat.combatants.filter((one) => one.token.disposition === side);
        await combat.updateEmbeddedDocuments(
          "Combatant",
          members.map(({ id }) => ({ _id: id, initiative })),
        );
      }
    }

    sortCombatant(a, b) {
      const sameSide = a.token.disposition === b.token.disposition;
      return bySlowness(a, b) || (this.declaredActions && sameSide && this._byPhase(a, b)) || byRoll(a, b);
    }
  }

  // Whoever may move and then fight has two turns. An initiative of 0 loses the second.
  class AltGroupInit extends GroupInit {
    setupTurns(combat) {
      this.phaseOrder = SWIFT_PHASES;
      const swift = this._sorted(combat, (one) => one.canMove || one.isSwifterAction || one.initiative === null);
      this.phaseOrder = PHASES.slice(SWIFT_PHASES.length);
      const slow = this._sorted(combat, (one) => one.initiative && !one.isSwifterAction);
      return combat.updateStateTracking([...swift, ...slow]);
    }

    sortCombatant(a, b) {
      const together = bothRolled(a, b) && a.declaredActionPhase === b.declaredActionPhase;
      return this._byPhase(a, b) || (together && bySlowness(a, b)) || byRoll(a, b);
    }
  }

  return new ({ group: GroupInit, advancedGroup: AltGroupInit }[setting("initiativeMode")] ?? IndivInit)();
}

/** Foundry's `_sortCombatants` and `getInitiativeRoll` are never called on this host. */
export function installCombat(globals) {
  const { CONFIG, Combat, Combatant, Hooks } = globals;
  const declare = (actor, action) => actor.update({ "system.combat.declaredAction": action });

  CONFIG.Combat.documentClass = class extends Combat {
    get initiativeSystem() {
      return globals.game.fade.registry.getSystem("initiativeSystem");
    }

    setupTurns() {
      return this.initiativeSystem.setupTurns(this);
    }

    updateStateTracking(turns) {
      const acting = turns[this.turn];
      this.current = {
        round: this.round,
        turn: this.turn,
        combatantId: acting?.id ?? null,
        tokenId: acting?.tokenId ?? null,
      };
      this.previous ??= this.current;
      this.turns = turns;
      return turns;
    }

    async rollInitiative(ids, options) {
      await this.initiativeSystem.rollInitiative(this, ids, options);
      Hooks.callAll("afterRollInitiative", this, undefined);
    }

    async startCombat() {
      await Promise.all([super.startCombat(), ...this.combatants.map((one) => one.roundReset())]);
      return this;
    }

    async nextRound() {
      const advanced = super.nextRound();
      if (!globals.game.user.isGM) return advanced;
      await Promise.all(this.combatants.map((one) => one.roundReset()));
      const mode = globals.game.settings.get("fantastic-depths", "nextRound");
      if (mode === "reset") for (const one of this.combatants) await one.update({ initiative: null });
      if (mode === "reroll") await this.rollInitiative([]);
      return advanced;
    }
  };

  CONFIG.Combatant.documentClass = class extends Combatant {
    get declaredActionPhase() {
      return MANOEUVRES[this.actor.system.combat.declaredAction]?.phase;
    }

    get canMove() {
      return MANOEUVRES[this.actor.system.combat.declaredAction]?.canMove === true;
    }

    get isSwifterAction() {
      return SWIFT_PHASES.includes(this.declaredActionPhase);
    }

    /** Also true of anybody with no declared action, which after a new round means anybody unarmed. */
    get isSlowed() {
      if (!this.declaredActionPhase) return true;
      return ["melee", "missile"].includes(this.declaredActionPhase) && Boolean(heldWeapon(this.actor)?.system.isSlow);
    }

    roundReset() {
      const { canMelee, canRanged } = heldWeapon(this.actor)?.system ?? {};
      return declare(this.actor, (canMelee && "attack") || (canRanged && "fire") || null);
    }
  };

  Hooks.on("createCombatant", ({ actor }) => {
    if (actor && globals.game.user.isGM) declare(actor, "nothing");
  });
}
