// A model of the content API of Tidy 5e Sheets 13.9.1: https://github.com/kgar/foundry-vtt-tidy-5e-sheets
import { inventory, itemFields } from "./dnd5e/sheets.js";
import { html, nameField, STYLE, tabLinks, wire } from "./markup.js";

const ID = "tidy5e-sheet";
const INJECTED = "data-tidy-render-scheme";

class HtmlContent {
  html = "";

  constructor(properties) {
    Object.assign(this, properties);
  }
}

/** Registered content is put in again on every render, and `nodes` is always empty, as in the real module. */
function inject(sheet, contents, data, options) {
  for (const content of contents.filter(({ enabled }) => enabled?.(data) ?? true)) {
    const markup = typeof content.html === "function" ? content.html(data) : content.html;
    const { selector, position } = content.injectParams ?? {};
    for (const anchor of selector ? sheet.element.querySelectorAll(selector) : []) {
      anchor.insertAdjacentHTML(position, `<div style="display: contents" ${INJECTED}="handlebars">${markup}</div>`);
    }
    content.onRender?.({
      app: sheet,
      data,
      element: sheet.element,
      isFullRender: Boolean(options.isFirstRender),
      nodes: [],
    });
  }
}

/** Run this as a module's script, on dnd5e. An actor or item uses a Tidy sheet when `flags.core.sheetClass` names it. */
function install(globals) {
  const { Actor, Hooks, Item, foundry } = globals;
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  const registered = { character: [], npc: [], item: [] };
  const registerFor = (kind) => (content) => {
    if (content instanceof HtmlContent) registered[kind].push(content);
  };
  const api = {
    models: { HtmlContent },
    registerCharacterContent: registerFor("character"),
    registerNpcContent: registerFor("npc"),
    registerItemContent: registerFor("item"),
    isTidy5eSheet: (app) => [ID, "sheet"].every((name) => app.options?.classes?.includes(name)),
  };

  const tidySheet = (Base, kind, tab, body) =>
    class TidySheet extends Base {
      static DEFAULT_OPTIONS = {
        classes: [ID, "sheet", "host-sheet"],
        position: { width: 560 },
        form: { submitOnChange: true },
      };

      async _prepareContext(options) {
        const own = {
          [kind === "item" ? "item" : "actor"]: this.document,
          editable: this.isEditable,
          unlocked: this.isEditable,
        };
        return { ...(await super._prepareContext(options)), ...own };
      }

      markup() {
        return html`<div>${STYLE}${nameField(this.document._source.name)}${tabLinks({ [tab]: tab })}
          <div class="tidy-tab ${tab}" data-tab-contents-for="${tab}" role="tabpanel">${body(this.document)}</div></div>`;
      }

      async _onRender(context, options) {
        await super._onRender(context, options);
        wire(this, this.element);
        inject(this, registered[kind], context, options);
      }
    };

  class Tidy5eCharacterSheetQuadrone extends tidySheet(ActorSheetV2, "character", "inventory", inventory) {}
  class Tidy5eNpcSheetQuadrone extends tidySheet(ActorSheetV2, "npc", "inventory", inventory) {}
  class Tidy5eItemSheetQuadrone extends tidySheet(ItemSheetV2, "item", "details", itemFields) {}

  Hooks.once("init", () => {
    const { DocumentSheetConfig } = foundry.applications.apps;
    DocumentSheetConfig.registerSheet(Actor, "dnd5e", Tidy5eCharacterSheetQuadrone, { types: ["character"] });
    DocumentSheetConfig.registerSheet(Actor, "dnd5e", Tidy5eNpcSheetQuadrone, { types: ["npc"] });
    DocumentSheetConfig.registerSheet(Item, "dnd5e", Tidy5eItemSheetQuadrone, {});
  });
  Hooks.once("ready", () => {
    globals.game.modules.get(ID).api = api;
    Hooks.callAll(`${ID}.ready`, api);
  });
}

export default {
  id: ID,
  version: "13.9.1",
  title: "Tidy 5e Sheets",
  install,
  sheets: {
    character: "dnd5e.Tidy5eCharacterSheetQuadrone",
    npc: "dnd5e.Tidy5eNpcSheetQuadrone",
    item: "dnd5e.Tidy5eItemSheetQuadrone",
  },
};
