import { OWNERSHIP } from "../constants.js";
import { applyDelta, emptyDelta } from "../server/store.js";

export function createSceneAndToken(client, Document) {
  const { globals, switches } = client;
  const syntheticActors = new WeakMap();
  const placeables = new WeakMap();

  function syntheticSource(token) {
    const source = applyDelta(token.baseActor._source, token._source.delta);
    return switches.syntheticSharesBaseId ? source : { ...source, _id: token.id };
  }

  /** `foundry.canvas.placeables.Token`, which draws nothing. */
  class Token {
    constructor(document) {
      this.document = document;
    }
    get id() {
      return this.document.id;
    }
    get name() {
      return this.document.name;
    }
    get actor() {
      return this.document.actor;
    }
    get scene() {
      return this.document.parent;
    }
    get isOwner() {
      return this.document.isOwner;
    }
    get combatant() {
      return this.document.combatant;
    }
    get inCombat() {
      return this.document.inCombat;
    }
    get ruler() {
      return new globals.CONFIG.Token.rulerClass(this);
    }
  }

  class TokenDocument extends Document {
    static documentName = "Token";
    static computed = ["delta"];

    _initialize() {
      super._initialize();
      const actor = syntheticActors.get(this);
      if (!actor) return;
      if (!this.actorLink && this.baseActor && (!switches.syntheticSharesBaseId || actor.id === this.actorId)) {
        actor._adopt(syntheticSource(this))._safePrepareData();
      } else {
        syntheticActors.delete(this);
        client.builtTokens.delete(this);
      }
    }

    get baseActor() {
      return globals.game.actors.get(this.actorId) ?? null;
    }
    get actor() {
      if (this.actorLink || !this.baseActor) return this.baseActor;
      if (!syntheticActors.has(this)) {
        const actor = new globals.CONFIG.Actor.documentClass(syntheticSource(this), { parent: this, stored: true });
        syntheticActors.set(this, actor);
        client.builtTokens.add(this);
        client.syntheticBuilds += 1;
        actor._safePrepareData();
      }
      return syntheticActors.get(this);
    }
    /** Reading the delta builds the actor. `_source.delta` does not. */
    get delta() {
      if (this.actorLink) return null;
      return {
        _source: this._source.delta,
        syntheticActor: this.actor,
        restore: async () => (await this.update({ delta: emptyDelta(null) }, { recursive: false })).actor,
      };
    }

    get object() {
      if (this.parent !== globals.canvas.scene) return null;
      if (!placeables.has(this)) placeables.set(this, new Token(this));
      return placeables.get(this);
    }
    get combatant() {
      return globals.game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
    }
    get inCombat() {
      return this.combatant !== null;
    }
    getUserLevel(user = globals.game.user) {
      return this.actor?.getUserLevel(user) ?? OWNERSHIP.OWNER;
    }
  }

  class Scene extends Document {
    static documentName = "Scene";

    async view() {
      client.viewedSceneId = this.id;
      globals.Hooks.callAll("canvasReady", globals.canvas);
      return this;
    }
  }

  return { Scene, TokenDocument, Token };
}
