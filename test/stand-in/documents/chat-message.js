import { OWNERSHIP } from "../constants.js";
import { cleanHTML } from "../html.js";
import { escapeHTML } from "../objects.js";

export function createChatMessage({ globals, enrichHTML }, Document) {
  return class ChatMessage extends Document {
    static documentName = "ChatMessage";
    static computed = ["author", "rolls"];

    static getSpeaker({ scene, actor, token = actor?.token, alias } = {}) {
      const placed = token?.document ?? token;
      const speaking = actor ?? placed?.actor ?? globals.game.user.character;
      return {
        scene: (placed?.parent ?? scene ?? globals.canvas.scene)?.id ?? null,
        token: placed?.id ?? null,
        actor: speaking?.id ?? null,
        alias: alias ?? placed?.name ?? speaking?.name ?? globals.game.user.name,
      };
    }
    static getSpeakerActor({ scene, token, actor }) {
      return globals.game.scenes.get(scene)?.tokens.get(token)?.actor ?? globals.game.actors.get(actor) ?? null;
    }

    async _preCreate(data, options, user) {
      this._source.author ??= user.id;
      this._source.timestamp ||= Date.now();
      this._source.whisper = this._source.whisper.map((recipient) => recipient._id ?? recipient);
      return super._preCreate(data, options, user);
    }

    get author() {
      return globals.game.users.get(this._source.author) ?? null;
    }
    get isAuthor() {
      return this.author === globals.game.user;
    }
    get alias() {
      return this.speaker.alias ?? this.author?.name ?? "";
    }
    get rolls() {
      return this._source.rolls.map((data) => globals.Roll.fromData(data));
    }
    get isRoll() {
      return this._source.rolls.length > 0;
    }
    /** A GM sees a whisper only as its author or one of its recipients. */
    get visible() {
      return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(globals.game.userId);
    }
    getUserLevel(user = globals.game.user) {
      return user.isGM || user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
    }

    async renderHTML() {
      const element = globals.document.createElement("li");
      element.className = `chat-message message flexcol${this.whisper.length > 0 ? " whisper" : ""}`;
      element.dataset.messageId = this.id;
      const rolls = this.content.includes("<") ? [] : await Promise.all(this.rolls.map((roll) => roll.render()));
      element.innerHTML = `<header class="message-header"><h4 class="message-sender">${escapeHTML(this.alias)}</h4>
        <span class="flavor-text">${await enrichHTML(this.flavor)}</span></header>
        <div class="message-content">${rolls.join("") || (await enrichHTML(cleanHTML(globals.document, this.content)))}</div>`;
      globals.Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
      return element;
    }
  };
}
