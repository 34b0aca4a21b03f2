import { parseElement } from "../html.js";
import { classChain, deepClone, escapeHTML, isPlain } from "../objects.js";
import { callForEachClass, makeDraggable, makeResizable, place, raise } from "./frame.js";

const RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const FRAME = `<header class="window-header"><i class="window-icon" inert></i><h1 class="window-title"></h1>
  <button type="button" class="header-control icon fa-solid fa-ellipsis-vertical" data-action="toggleControls" aria-label="Toggle Controls"></button>
  <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close Window"></button>
  </header><menu class="controls-dropdown"></menu>`;

/** Objects merge and arrays join, down the chain of classes. */
function mergeOptions(options, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(options[key]) && Array.isArray(value)) options[key].push(...value);
    else if (isPlain(options[key]) && isPlain(value)) mergeOptions(options[key], value);
    else options[key] = deepClone(value);
  }
  return options;
}

export function createApplicationV2(client, instances) {
  const { globals, report } = client;
  let lastId = 0;

  return class ApplicationV2 extends EventTarget {
    static RENDER_STATES = RENDER_STATES;
    static DEFAULT_OPTIONS = {
      id: "app-{id}",
      classes: [],
      tag: "div",
      window: {
        frame: true,
        positioned: true,
        title: "",
        icon: "",
        controls: [],
        resizable: false,
        contentTag: "section",
        contentClasses: [],
      },
      actions: {},
      form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
      position: { width: "auto", height: "auto" },
    };

    #element = null;
    #state = RENDER_STATES.NONE;
    #queue = Promise.resolve();

    options;

    constructor(options = {}) {
      super();
      this.options = Object.freeze(this._initializeApplicationOptions(options));
      client.spelling.application(this.options);
      this.position = { ...this.options.position };
    }

    _initializeApplicationOptions(given) {
      const defaults = classChain(this.constructor)
        .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"))
        .map((cls) => cls.DEFAULT_OPTIONS);
      lastId += 1;
      return { ...[...defaults.reverse(), given].reduce(mergeOptions, {}), uniqueId: String(lastId) };
    }

    get id() {
      return this.options.id.replace("{id}", this.options.uniqueId);
    }
    get title() {
      return globals.game.i18n.localize(this.options.window.title);
    }
    get element() {
      return this.#element;
    }
    get form() {
      return this.options.tag === "form" ? this.#element : null;
    }
    get state() {
      return this.#state;
    }
    get rendered() {
      return this.#state === RENDER_STATES.RENDERED;
    }
    get hasFrame() {
      return this.options.window.frame;
    }
    get window() {
      const part = (name) => this.#element?.querySelector(`.window-${name}`);
      const [header, title, icon, content, resize] = ["header", "title", "icon", "content", "resize-handle"].map(part);
      return { header, title, icon, content, resize };
    }

    #inTurn(step) {
      const done = this.#queue.then(step);
      this.#queue = done.catch(() => {});
      return done;
    }

    render(options = {}, more = {}) {
      return this.#inTurn(() =>
        this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
      );
    }

    async #render(options) {
      if (this._canRender(options) === false) return this;
      options.isFirstRender = this.#state <= RENDER_STATES.NONE;
      if (options.isFirstRender && !options.force) return this;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      if (options.isFirstRender) await this._preFirstRender(context, options);
      await this._preRender(context, options);
      this.#state = RENDER_STATES.RENDERING;
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
        instances.set(this.id, this);
      }
      const result = await Promise.resolve(this._renderHTML(context, options)).catch((error) => {
        this.#state = RENDER_STATES.ERROR;
        throw error;
      });
      this._replaceHTML(result, this.window.content ?? this.#element, options);
      if (options.isFirstRender) this._insertElement(this.#element);
      if (this.hasFrame) this._updateFrame(options);
      this.#state = RENDER_STATES.RENDERED;
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      callForEachClass(globals.Hooks, "render{}", this, ApplicationV2, this.#element, context, options);
      this.dispatchEvent(new Event("render"));
      this.setPosition(options.position);
      if (options.force) this.bringToFront();
      // After the render hook and event, so it takes the focus from where they put it (Foundry's #12895).
      if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
      return this;
    }

    /** The title is drawn once. A later render changes it only if given `window.title`. "auto" sides are put back. */
    _configureRenderOptions(options) {
      for (const side of ["width", "height"])
        if (this.options.position[side] === "auto") options.position = { [side]: "auto", ...options.position };
      if (options.isFirstRender)
        options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    }

    async _renderFrame() {
      const { tag, classes, window } = this.options;
      const element = globals.document.createElement(tag);
      element.id = this.id;
      element.classList.add(...(this.hasFrame ? ["application"] : []), ...classes);
      if (!this.hasFrame) return element;
      element.innerHTML = `${FRAME}<${window.contentTag} class="window-content ${window.contentClasses.join(" ")}"></${window.contentTag}>`;
      if (window.resizable) makeResizable(this, element);
      makeDraggable(this, element);
      return element;
    }

    _updateFrame({ window = {} }) {
      if ("title" in window) this.window.title.textContent = window.title;
      if ("icon" in window) this.window.icon.className = `window-icon fa-fw ${window.icon || "hidden"}`;
      if (!window.controls) return;
      const controls = this._getHeaderControls();
      callForEachClass(globals.Hooks, "getHeaderControls{}", this, ApplicationV2, controls);
      const shown = controls.filter(({ visible = true }) =>
        typeof visible === "function" ? visible.call(this) : visible,
      );
      this.#element
        .querySelector(".controls-dropdown")
        .replaceChildren(...shown.map((control) => this._renderHeaderControl(control)));
      this.#element.querySelector("[data-action=toggleControls]").classList.toggle("hidden", shown.length === 0);
    }

    _getHeaderControls() {
      return [...this.options.window.controls];
    }

    _renderHeaderControl({ action = "", icon, label, onClick }) {
      const text = escapeHTML(globals.game.i18n.localize(label));
      const entry = parseElement(
        globals.document,
        `<li class="header-control" data-action="${action}"><button type="button" class="control">
        <i class="control-icon fa-fw ${icon}"></i><span class="control-label">${text}</span></button></li>`,
      );
      if (onClick) entry.addEventListener("click", onClick);
      return entry;
    }

    _insertElement(element) {
      const page = this.parent?.element?.ownerDocument ?? globals.document;
      const present = page.getElementById(element.id);
      if (present) present.replaceWith(element);
      else page.body.append(element);
    }

    _attachFrameListeners() {
      const listen = (type, listener) =>
        this.#element.addEventListener(type, (event) => void (async () => listener(event))().catch(report));
      for (const type of ["click", "auxclick"]) listen(type, (event) => this.#onClick(event));
      if (!this.form) return;
      listen("submit", (event) => this._onSubmitForm(this.options.form, event));
      listen("change", (event) => this._onChangeForm(this.options.form, event));
    }

    #onClick(event) {
      const target = event.target.closest("[data-action]");
      if (!target) return;
      const { action } = target.dataset;
      const menu = this.#element.querySelector(".controls-dropdown");
      menu?.classList.toggle("expanded", action === "toggleControls" && !menu.classList.contains("expanded"));
      if (action === "toggleControls") return;
      const declared = action === "close" ? () => this.close() : this.options.actions[action];
      // Only a declared action is kept from the other mouse buttons.
      if (!declared) return this._onClickAction(event, target);
      const { handler = declared, buttons = [0] } = declared;
      if (buttons.includes(event.button)) return handler.call(this, event, target);
    }

    async _onSubmitForm({ handler, closeOnSubmit }, event) {
      event.preventDefault();
      const form = event.currentTarget;
      try {
        await handler?.call(this, event, form, new globals.foundry.applications.ux.FormDataExtended(form));
      } catch (error) {
        // Foundry shows what a handler throws, and leaves the window open.
        globals.ui.notifications.error(error);
        if (error instanceof TypeError || error instanceof ReferenceError) report(error);
        return;
      }
      if (closeOnSubmit) await this.close({ submitted: true });
    }

    _onChangeForm(config, event) {
      if (config.submitOnChange) return this._onSubmitForm(config, event);
    }

    async submit(options) {
      const formData = new globals.foundry.applications.ux.FormDataExtended(this.form);
      return this.options.form.handler.call(this, new Event("submit"), this.form, formData, options);
    }

    close(options = {}) {
      return this.#inTurn(async () => {
        if (!this.#element) return this;
        await this._preClose(options);
        this.#state = RENDER_STATES.CLOSING;
        for (const child of this.children?.values() ?? []) await child.close();
        this.#element.remove();
        this.#element = null;
        this.#state = RENDER_STATES.CLOSED;
        instances.delete(this.id);
        this._onClose(options);
        callForEachClass(globals.Hooks, "close{}", this, ApplicationV2);
        this.dispatchEvent(new Event("close"));
        return this;
      });
    }

    setPosition(position) {
      if (this.#element && this.options.window.positioned)
        this.position = place(this.#element, { ...this.position, ...position });
      return this.position;
    }

    bringToFront() {
      if (!this.#element) throw new Error("An application that is not rendered cannot be brought to the front.");
      if (this.hasFrame) raise(this.#element);
    }

    async _prepareContext() {
      return {};
    }
    _renderHTML() {
      throw new Error(`${this.constructor.name} is not renderable: it lacks _renderHTML and _replaceHTML.`);
    }
    _canRender() {}
    _onClickAction() {}
    async _preFirstRender() {}
    async _preRender() {}
    async _onFirstRender() {}
    async _onRender() {}
    async _preClose() {}
    _onClose() {}
  };
}
