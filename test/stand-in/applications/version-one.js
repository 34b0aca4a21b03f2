import { parseElement } from "../html.js";
import { escapeHTML, flattenObject } from "../objects.js";
import { readForm } from "./form-data.js";
import { callForEachClass, disableFields, focusKeeper, makeDraggable, place, raise } from "./frame.js";

/** As much of a jQuery object as a caller may count on: the element at index 0. */
const wrap = (element) => (element ? { 0: element, length: 1 } : { length: 0 });

/** `foundry.appv1`. A subclass gives its HTML from `markup(data)`. */
export function createVersionOne({ globals, report }) {
  let lastId = 0;

  class Application {
    #frame = null;

    static get defaultOptions() {
      return { id: "", title: "", classes: [], width: null, height: null };
    }

    constructor(options = {}) {
      this.options = { ...this.constructor.defaultOptions, ...options };
      this.position = { width: this.options.width, height: this.options.height };
      lastId += 1;
      this.appId = lastId;
    }

    get id() {
      return this.options.id || `app-${this.appId}`;
    }
    get title() {
      return globals.game.i18n.localize(this.options.title);
    }
    get element() {
      return wrap(this.#frame);
    }
    get rendered() {
      return this.#frame !== null;
    }

    getData() {
      return {};
    }
    activateListeners() {}

    render(force = false, options = {}) {
      this._render(force, options).catch(report);
      return this;
    }

    /** The render hook gets the whole window the first time, and after that only the new content. */
    async _render(force = false, _options = {}) {
      if (!force && !this.rendered) return;
      const data = await this.getData(this.options);
      const inner = parseElement(globals.document, await this.markup(data));
      const first = !this.rendered;
      if (first && !force) return;
      if (first) this.#frame = this.#renderOuter();
      const refocus = focusKeeper(this.#frame);
      this.#frame.querySelector(".window-title").textContent = this.title;
      this.#frame.querySelector(".window-content").replaceChildren(inner);
      this._activateCoreListeners(wrap(inner));
      this.activateListeners(wrap(inner));
      callForEachClass(globals.Hooks, "render{}", this, Application, wrap(first ? this.#frame : inner), data);
      refocus(inner);
      this.setPosition();
      if (force) this.bringToTop();
    }

    #renderOuter() {
      const { document, game, ui } = globals;
      const frame = parseElement(
        document,
        `<div id="${this.id}" class="app window-app themed theme-light ${this.options.classes.join(" ")}" data-appid="${this.appId}">
        <header class="window-header"><h4 class="window-title"></h4></header><section class="window-content"></section></div>`,
      );
      const buttons = this._getHeaderButtons();
      callForEachClass(globals.Hooks, "get{}HeaderButtons", this, Application, buttons);
      for (const { label, class: name, icon, onclick } of buttons) {
        const link = parseElement(
          document,
          `<a class="header-button control ${name}"><i class="${icon}"></i>${escapeHTML(game.i18n.localize(label))}</a>`,
        );
        link.addEventListener("click", onclick);
        frame.firstElementChild.append(link);
      }
      makeDraggable(this, frame);
      ui.windows[this.appId] = this;
      document.body.append(frame);
      return frame;
    }

    _getHeaderButtons() {
      return [{ label: "Close", class: "close", icon: "fa-solid fa-xmark", onclick: () => this.close() }];
    }
    _activateCoreListeners() {}

    setPosition(position) {
      if (this.#frame) this.position = place(this.#frame, { ...this.position, ...position });
    }
    bringToTop() {
      raise(this.#frame);
    }

    async close() {
      if (!this.rendered) return;
      callForEachClass(globals.Hooks, "close{}", this, Application, this.element);
      this.#frame.remove();
      this.#frame = null;
      delete globals.ui.windows[this.appId];
    }
  }

  class FormApplication extends Application {
    form = null;

    static get defaultOptions() {
      return {
        ...super.defaultOptions,
        classes: ["form"],
        closeOnSubmit: true,
        submitOnChange: false,
        submitOnClose: false,
        editable: true,
      };
    }

    constructor(object = {}, options = {}) {
      super(options);
      this.object = object;
    }

    get isEditable() {
      return this.options.editable;
    }

    _activateCoreListeners({ 0: inner }) {
      this.form = inner.localName === "form" ? inner : inner.querySelector("form");
      if (!this.isEditable) return disableFields(this.form);
      this.form.addEventListener("submit", (event) => this._onSubmit(event).catch(report));
      this.form.addEventListener("change", (event) => this._onChangeInput(event).catch(report));
    }
    async _onChangeInput(event) {
      if (this.options.submitOnChange) await this._onSubmit(event);
    }
    _getSubmitData(updateData) {
      return { ...readForm(this.form), ...flattenObject(updateData ?? {}) };
    }
    async _onSubmit(event, { updateData, preventClose = false } = {}) {
      event.preventDefault();
      if (!this.rendered || !this.isEditable) return;
      await this._updateObject(event, this._getSubmitData(updateData));
      if (this.options.closeOnSubmit && !preventClose) await this.close({ submit: false });
    }
    async submit(options) {
      await this._onSubmit(new Event("submit"), options);
      return this;
    }
    async close({ submit = this.options.submitOnClose } = {}) {
      if (submit) await this.submit({ preventClose: true });
      await super.close();
    }
  }

  class DocumentSheet extends FormApplication {
    static get defaultOptions() {
      return {
        ...super.defaultOptions,
        classes: ["sheet"],
        closeOnSubmit: false,
        submitOnChange: true,
        submitOnClose: true,
      };
    }

    get document() {
      return this.object;
    }
    get id() {
      return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
    }
    get title() {
      return this.document.name;
    }
    get isEditable() {
      return this.options.editable && this.document.isOwner && !this.document.pack;
    }

    async _render(force, options) {
      if (!this.document.visible && !this.document.inCompendium) return;
      if (force) this.document.apps[this.appId] = this;
      await super._render(force, options);
    }
    async _updateObject(_event, formData) {
      await this.document.update(formData);
    }
    async close(options) {
      await super.close(options);
      delete this.document.apps[this.appId];
    }
  }

  class ActorSheet extends DocumentSheet {
    get actor() {
      return this.object;
    }
    get token() {
      return this.object.token;
    }
    /** Whatever an effect has changed is left out, even if the user edited it. */
    _getSubmitData(updateData) {
      const data = super._getSubmitData(updateData);
      for (const key of Object.keys(flattenObject(this.actor.overrides))) delete data[key];
      return data;
    }
  }

  class ItemSheet extends DocumentSheet {
    get item() {
      return this.object;
    }
    get actor() {
      return this.object.actor;
    }
  }

  return { api: { Application, FormApplication, DocumentSheet }, sheets: { ActorSheet, ItemSheet } };
}
