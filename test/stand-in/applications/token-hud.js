import { escapeHTML } from "../objects.js";
import { drawFromMarkup } from "./mixins.js";

export function createTokenHUD({ globals }, ApplicationV2) {
  const control = (action, label, icon) =>
    `<button type="button" class="control-icon" data-action="${action}" data-tooltip-text="${label}" aria-label="${label}"><i class="fa-solid ${icon}" inert></i></button>`;

  class BasePlaceableHUD extends ApplicationV2 {
    static DEFAULT_OPTIONS = { classes: ["placeable-hud"], tag: "form", window: { frame: false, positioned: false } };
    object = null;

    get document() {
      return this.object?.document;
    }
    async bind(object) {
      if (!object.isOwner) throw new Error("Only an owner can open a token's HUD.");
      this.object = object;
      await this.render({ force: true });
    }
    _onClose() {
      this.object = null;
    }
  }

  class TokenHUD extends BasePlaceableHUD {
    static DEFAULT_OPTIONS = {
      id: "token-hud",
      actions: {
        togglePalette() {
          this.#paletteOpen = this.element.querySelector(".palette").classList.toggle("active");
        },
        effect(_event, { dataset }) {
          return this.actor.toggleStatusEffect(dataset.statusId);
        },
        sheet() {
          return this.actor.sheet.render(true);
        },
      },
    };
    #paletteOpen = false;

    get actor() {
      return this.document?.actor;
    }

    markup() {
      const offered = ({ hud = true }) => hud && (hud.actorTypes?.includes(this.actor?.type) ?? true);
      const statuses = Object.values(globals.CONFIG.statusEffects)
        .filter(offered)
        .map(({ id, name, img }) => {
          const label = escapeHTML(globals.game.i18n.localize(name));
          const state = this.actor?.statuses.has(id) ? " active" : "";
          return `<img class="effect-control${state}" src="${img}" alt="${label}" data-action="effect" data-status-id="${id}" data-tooltip-text="${label}">`;
        });
      return `<div class="col left">${control("sheet", "Open Sheet", "fa-user")}</div><div class="col middle"></div>
        <div class="col right">${control("togglePalette", "Assign Status Effects", "fa-burst")}
        <div class="palette status-effects${this.#paletteOpen ? " active" : ""}" data-palette="effects">${statuses.join("")}</div></div>`;
    }
  }

  return { BasePlaceableHUD, TokenHUD: drawFromMarkup(TokenHUD) };
}
