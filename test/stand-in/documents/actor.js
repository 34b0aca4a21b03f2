import { CHANGE_PRIORITIES, OWNERSHIP } from "../constants.js";
import { expandObject, mergeObject } from "../objects.js";

function forgetEffects(actor) {
  actor.overrides = {};
  actor.statuses = new Set();
  Object.defineProperty(actor, "_completedActiveEffectPhases", { value: new Set(), configurable: true });
}

export function createActorAndItem({ globals, generation }, Document) {
  class Actor extends Document {
    static documentName = "Actor";

    _initialize() {
      super._initialize();
      if (generation < 14 || !this.statuses) forgetEffects(this);
    }

    get isToken() {
      return this.parent !== null;
    }
    get token() {
      return this.parent;
    }
    get itemTypes() {
      const types = globals.game.documentTypes.Item;
      return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
    }
    get inCombat() {
      return Boolean(globals.game.combat?.getCombatantsByActor(this).length);
    }
    getUserLevel(user = globals.game.user) {
      return user.isGM ? OWNERSHIP.OWNER : (this.ownership[user.id] ?? this.ownership.default);
    }
    getRollData() {
      return this.system;
    }

    *allApplicableEffects() {
      yield* this.effects;
      for (const item of this.items) for (const effect of item.effects) if (effect.transfer) yield effect;
    }
    get appliedEffects() {
      return [...this.allApplicableEffects()].filter((effect) => effect.active);
    }
    get temporaryEffects() {
      return this.appliedEffects.filter((effect) => effect.isTemporary);
    }

    prepareData() {
      super.prepareData();
      if (generation >= 14) this.applyActiveEffects("final");
    }
    prepareBaseData() {
      this._clearData?.();
    }
    prepareEmbeddedDocuments() {
      super.prepareEmbeddedDocuments();
      this.applyActiveEffects(...(generation >= 14 ? ["initial"] : []));
    }
    /** On 14 each phase applies once, until `prepareBaseData` clears the record. A reset does not. */
    applyActiveEffects(phase) {
      if (this._completedActiveEffectPhases.has(phase)) return;
      if (generation >= 14) this._completedActiveEffectPhases.add(phase);
      const changes = [];
      for (const effect of this.appliedEffects) {
        for (const status of effect.statuses) this.statuses.add(status);
        for (const change of effect.changes) {
          const priority = change.priority ?? (generation >= 14 ? CHANGE_PRIORITIES[change.type] : change.mode * 10);
          if (change.key && (generation < 14 || change.phase === phase)) changes.push({ ...change, priority, effect });
        }
      }
      if (changes.length === 0) return;
      const overrides = {};
      const replacementData = generation >= 14 && this.getRollData();
      for (const change of changes.sort((a, b) => a.priority - b.priority)) {
        const { effect } = change;
        Object.assign(
          overrides,
          generation >= 14
            ? effect.constructor.applyChange(this, change, { replacementData })
            : effect.apply(this, change),
        );
      }
      mergeObject(this.overrides, expandObject(overrides));
    }

    async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
      const effect = await globals.ActiveEffect.implementation.fromStatusEffect(statusId);
      const present = this.effects.filter(({ id, statuses }) =>
        effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
      );
      if (present.length > 0) {
        if (active) return true;
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
        return false;
      }
      if (active === false) return undefined;
      if (overlay) effect.updateSource({ "flags.core.overlay": true });
      return globals.ActiveEffect.create(effect, { parent: this, keepId: true });
    }

    getDependentTokens({ scenes = globals.game.scenes.contents, linked = false } = {}) {
      if (this.isToken) return [this.token];
      return [scenes]
        .flat()
        .flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink)));
    }
    async getTokenDocument(data = {}, options = {}) {
      const own = { name: this.name, texture: { src: this.img }, ...this.prototypeToken, actorId: this.id };
      return new globals.CONFIG.Token.documentClass({ ...own, ...data }, options);
    }

    async _preCreate(data, options, user) {
      this._source.ownership[user.id] ??= OWNERSHIP.OWNER;
      return super._preCreate(data, options, user);
    }
    async importFromJSON(json) {
      const {
        _id,
        ownership: _ownership,
        folder: _folder,
        ...data
      } = new this.constructor(JSON.parse(json)).toObject();
      await this.update(data, { diff: false, recursive: false, noHook: true });
      return this;
    }
  }

  if (generation >= 14) {
    Actor.prototype._clearData = function () {
      forgetEffects(this);
    };
  }

  class Item extends Document {
    static documentName = "Item";

    static async fromDropData({ uuid, data }) {
      const item = data ? new this(data) : await globals.fromUuid(uuid);
      if (!item) throw new Error("Failed to resolve Document from provided DragData.");
      return item;
    }
    toDragData() {
      return { type: "Item", uuid: this.uuid };
    }
    get actor() {
      return this.parent;
    }
    getRollData() {
      return this.system;
    }
  }

  return { Actor, Item };
}
