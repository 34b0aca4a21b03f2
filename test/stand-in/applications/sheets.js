import { escapeHTML, expandObject } from "../objects.js";
import { disableFields } from "./frame.js";
import { drawFromMarkup } from "./mixins.js";

/** The ApplicationV2 sheets. They submit the whole form, and keep back nothing that an effect has changed. */
export function createSheets(ApplicationV2) {
  class DocumentSheetV2 extends ApplicationV2 {
    static DEFAULT_OPTIONS = { id: "{id}", classes: ["sheet"], tag: "form", form: { handler: DocumentSheetV2.#save } };

    static async #save(event, form, formData) {
      if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
    }

    _initializeApplicationOptions(given) {
      return {
        ...super._initializeApplicationOptions(given),
        uniqueId: `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`,
      };
    }
    get document() {
      return this.options.document;
    }
    get title() {
      return this.document.name;
    }
    get isEditable() {
      return this.document.isOwner && !this.document.pack;
    }

    _canRender() {
      return this.document.visible || this.document.inCompendium;
    }
    async _prepareContext() {
      return { document: this.document, source: this.document._source, editable: this.isEditable };
    }
    async _onFirstRender() {
      this.document.apps[this.id] = this;
    }
    async _onRender() {
      if (!this.isEditable) disableFields(this.window.content);
    }
    _onClose() {
      delete this.document.apps[this.id];
    }

    _processFormData(_event, _form, formData) {
      return expandObject(formData.object);
    }
    _prepareSubmitData(event, form, formData) {
      return this._processFormData(event, form, formData);
    }
    async _processSubmitData(_event, _form, data) {
      await this.document.update(data);
    }
  }
  drawFromMarkup(DocumentSheetV2);

  class ActorSheetV2 extends DocumentSheetV2 {
    get actor() {
      return this.document;
    }
    get token() {
      return this.document.token;
    }
  }

  class ItemSheetV2 extends DocumentSheetV2 {
    get item() {
      return this.document;
    }
    get actor() {
      return this.document.actor;
    }
  }

  class JournalEntrySheet extends DocumentSheetV2 {
    static DEFAULT_OPTIONS = {
      classes: ["journal-entry"],
      position: { width: 760, height: 720 },
      window: { icon: "fa-solid fa-book-open", resizable: true },
    };

    markup() {
      const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
      const articles = pages.map(
        ({ name, text }) => `<article class="journal-entry-page"><h1>${escapeHTML(name)}</h1>${text.content}</article>`,
      );
      return `<div class="scrollable" tabindex="0">${articles.join("")}</div>`;
    }
  }

  return { DocumentSheetV2, ActorSheetV2, ItemSheetV2, JournalEntrySheet };
}

/** Which class draws each type of document, and each document's one sheet. */
export function createSheetRegistry({ globals }, ApplicationV2) {
  const registered = [];
  const sheets = new WeakMap();

  function registerSheet({ documentName }, scope, cls, { types, makeDefault = false } = {}) {
    registered.push({ documentName, id: `${scope}.${cls.name}`, cls, types, makeDefault });
  }

  function classFor(document) {
    const fitting = registered.filter(
      ({ documentName, types }) => documentName === document.documentName && (types?.includes(document.type) ?? true),
    );
    const chosen =
      fitting.find(({ id }) => id === document.getFlag("core", "sheetClass")) ??
      fitting.findLast(({ makeDefault }) => makeDefault);
    return (chosen ?? fitting.at(-1))?.cls;
  }

  function sheetOf(document) {
    const cls = classFor(document);
    if (!cls) return null;
    if (sheets.get(document)?.constructor !== cls)
      sheets.set(document, new cls(cls.prototype instanceof ApplicationV2 ? { document } : document));
    return sheets.get(document);
  }

  /** Foundry fills `sheetClasses` only once the types of document are known, which is after `init`. */
  function listSheets() {
    for (const { documentName, id, cls, types = globals.game.documentTypes[documentName] ?? ["base"] } of registered) {
      const { sheetClasses } = globals.CONFIG[documentName];
      for (const type of types) sheetClasses[type] = { ...sheetClasses[type], [id]: { id, cls } };
    }
  }

  const collectionOf = (name) => ({ registerSheet: (...args) => registerSheet(globals[name], ...args) });
  return {
    sheetOf,
    listSheets,
    DocumentSheetConfig: { registerSheet },
    Actors: collectionOf("Actor"),
    Items: collectionOf("Item"),
  };
}
