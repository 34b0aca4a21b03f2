import { escapeHTML } from "../objects.js";
import { drawFromMarkup } from "./mixins.js";

const UNFRAMED = { tag: "section", window: { frame: false, positioned: false } };
const MESSAGES_AT_START = 25;

export function createSidebar({ globals }, ApplicationV2) {
  class CombatTracker extends ApplicationV2 {
    static DEFAULT_OPTIONS = { ...UNFRAMED, id: "combat" };

    get viewed() {
      return globals.game.combat;
    }
    async _prepareContext() {
      return { combat: this.viewed };
    }
    markup({ combat }) {
      const rows = (combat?.turns ?? [])
        .filter(({ visible }) => visible)
        .map(
          (
            combatant,
          ) => `<li class="combatant${combat.started && combatant === combat.combatant ? " active" : ""}" data-combatant-id="${combatant.id}">
          <div class="token-name"><strong class="name">${escapeHTML(combatant.name)}</strong><div class="combatant-controls"></div></div>
          <div class="token-initiative"><span>${combatant.initiative ?? ""}</span></div></li>`,
        );
      return `<ol class="combat-tracker plain">${rows.join("")}</ol>`;
    }
  }

  class ChatLog extends ApplicationV2 {
    static DEFAULT_OPTIONS = { ...UNFRAMED, id: "chat" };

    markup() {
      return '<ol class="chat-log plain themed theme-light"></ol>';
    }
    async _onRender() {
      for (const message of globals.game.messages.contents.slice(-MESSAGES_AT_START)) await this.updateMessage(message);
    }
    /** Draws a message, draws it again, or takes it away. */
    async updateMessage(message) {
      const fresh = globals.game.messages.has(message.id) && message.visible ? [await message.renderHTML()] : [];
      const log = this.element.firstElementChild;
      const drawn = [...log.children].find(({ dataset }) => dataset.messageId === message.id);
      if (drawn) drawn.replaceWith(...fresh);
      else log.append(...fresh);
      this.element.scrollTop = this.element.scrollHeight;
    }
  }

  return { CombatTracker: drawFromMarkup(CombatTracker), ChatLog: drawFromMarkup(ChatLog) };
}
