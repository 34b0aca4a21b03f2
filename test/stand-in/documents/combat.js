import { OWNERSHIP } from "../constants.js";
import { applyChanges } from "../server/changes.js";

export function createCombat({ globals }, Document) {
  class Combat extends Document {
    static documentName = "Combat";
    static computed = ["scene"];

    get scene() {
      return globals.game.scenes.get(this._source.scene) ?? null;
    }
    get started() {
      return this.round > 0;
    }
    get isActive() {
      return this.active;
    }
    get visible() {
      return true;
    }
    get combatant() {
      return this.turn === null ? undefined : this.turns[this.turn];
    }
    getCombatantsByActor(actor) {
      return this.combatants.filter(({ actorId, tokenId }) =>
        actor.isToken ? tokenId === actor.token.id : actorId === actor.id,
      );
    }

    prepareDerivedData() {
      if (!this.turns?.length) this.setupTurns();
    }
    /** The comparison is called unbound. A new round does not sort again; a change to a combatant does. */
    setupTurns() {
      this.turns = this.combatants.contents.sort(this._sortCombatants);
      if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
      this.current = this._getCurrentState();
      return this.turns;
    }
    _getCurrentState() {
      return { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
    }
    _sortCombatants(a, b) {
      const [first, second] = [a, b].map(({ initiative }) => (Number.isFinite(initiative) ? initiative : -Infinity));
      return second - first || (a.id > b.id ? 1 : -1);
    }

    async #moveTo(hook, data) {
      globals.Hooks.callAll(hook, this, data, ...(hook === "combatStart" ? [] : [{ direction: 1 }]));
      await this.update(data, { direction: 1 });
      return this;
    }
    async startCombat() {
      return this.#moveTo("combatStart", { round: 1, turn: 0 });
    }
    async nextRound() {
      return this.#moveTo("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 });
    }
    async nextTurn() {
      const turn = (this.turn ?? -1) + 1;
      return this.started && turn < this.turns.length
        ? this.#moveTo("combatTurn", { round: this.round, turn })
        : this.nextRound();
    }

    async rollInitiative(ids, { formula = null, updateTurn = true } = {}) {
      const updates = [];
      for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
        if (combatant?.isOwner)
          updates.push({
            _id: combatant.id,
            initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total,
          });
      }
      await this.#updateCombatants(updates, updateTurn);
      return this;
    }
    #updateCombatants(updates, updateTurn) {
      return this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    }
    async rollAll(options) {
      return this.rollInitiative(
        this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
        options,
      );
    }
    async setInitiative(id, initiative) {
      await this.combatants.get(id, { strict: true }).update({ initiative });
    }
    async resetAll({ updateTurn = true } = {}) {
      await this.#updateCombatants(
        this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
        updateTurn,
      );
    }

    _onUpdate(changed, options, userId) {
      super._onUpdate(changed, options, userId);
      const prior = this.current;
      if (changed.combatants) this.setupTurns();
      this.current = this._getCurrentState();
      if (Object.entries(this.current).every(([key, value]) => value === prior[key])) return;
      this.previous = prior;
      if (options.turnEvents !== false) return this.#manageTurnEvents(this.previous, this.current);
    }
    async #manageTurnEvents(previous, current) {
      if (globals.game.user.isActiveGM) {
        const [before, now] = [previous, current].map(({ combatantId }) => this.combatants.get(combatantId));
        if (before) await this._onEndTurn(before, previous);
        if (current.round > previous.round) {
          await this._onEndRound({ round: previous.round, skipped: false });
          await this._onStartRound({ round: current.round, skipped: false });
        }
        if (now) await this._onStartTurn(now, current);
      }
      globals.Hooks.callAll("combatTurnChange", this, previous, current);
    }
    async _onEndTurn() {}
    async _onEndRound() {}
    async _onStartRound() {}
    async _onStartTurn() {}
    _onCreateDescendantDocuments() {
      this.setupTurns();
    }
    _onUpdateDescendantDocuments() {
      this.setupTurns();
    }
    _onDeleteDescendantDocuments() {
      this.setupTurns();
    }
  }

  class Combatant extends Document {
    static documentName = "Combatant";
    static computed = ["group"];

    /** Whatever it changes, an update sorts the turns again and moves `turn` to keep it on the same combatant. */
    static _preUpdateOperation(_documents, operation) {
      const { parent: combat, updates, combatTurn } = operation;
      if (!combat.combatant || combatTurn !== undefined) return;
      const after = combat.clone({}, { keepId: true });
      applyChanges("Combat", after._source, { combatants: updates });
      after.reset();
      operation.combatTurn = after.setupTurns().findIndex(({ id }) => id === combat.combatant.id);
    }

    get combat() {
      return this.parent;
    }
    get token() {
      return (globals.game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
    }
    get actor() {
      return this.token ? this.token.actor : (globals.game.actors.get(this.actorId) ?? null);
    }
    get group() {
      return this.parent?.groups.get(this._source.group) ?? null;
    }
    get isNPC() {
      return !this.actor?.hasPlayerOwner;
    }
    get visible() {
      return this.isOwner || !this.hidden;
    }
    getUserLevel(user = globals.game.user) {
      return user.isGM ? OWNERSHIP.OWNER : (this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE);
    }

    prepareDerivedData() {
      this.initiative = this.group?.initiative ?? this.initiative;
      this.name ||= this.token?.name || this.actor?.name || "Unknown";
      this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
    }
    _getInitiativeFormula() {
      return String(globals.CONFIG.Combat.initiative.formula ?? globals.game.system.initiative ?? "1d20");
    }
    getInitiativeRoll(formula) {
      return globals.Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
    }
    async rollInitiative(formula) {
      return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
    }
  }

  class CombatantGroup extends Document {
    static documentName = "CombatantGroup";

    get members() {
      return new Set(this.parent.combatants.filter(({ group }) => group === this));
    }
  }

  return { Combat, Combatant, CombatantGroup };
}
