import { escapeHTML } from "../objects.js";
import { drawFromMarkup } from "./mixins.js";

/** `ui.controls`: the token tools, of which only the buttons that a package adds are drawn. */
export function createSceneControls({ globals }, ApplicationV2) {
  class SceneControls extends ApplicationV2 {
    static DEFAULT_OPTIONS = {
      id: "scene-controls",
      window: { frame: false, positioned: false },
      actions: {
        tool(event, { dataset }) {
          return this.controls.tokens.tools[dataset.tool].onChange(event, true);
        },
      },
    };
    controls = { tokens: { name: "tokens", tools: { select: { name: "select", order: 1 } } } };

    async _preFirstRender() {
      globals.Hooks.callAll("getSceneControlButtons", this.controls);
    }

    markup() {
      const buttons = Object.values(this.controls.tokens.tools)
        .filter(({ button, visible = true }) => button && visible)
        .map(
          ({ name, title, icon }) => `<button type="button" data-action="tool" data-tool="${name}">
          <i class="${icon}" inert></i>${escapeHTML(globals.game.i18n.localize(title))}</button>`,
        );
      return buttons.join("");
    }
  }
  return drawFromMarkup(SceneControls);
}
