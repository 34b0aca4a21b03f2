import { openInterface, refreshInterface } from "./applications/index.js";
import { Collection } from "./collection.js";
import { drawnEffects } from "./documents/active-effect.js";
import { createArrival } from "./documents/arrival.js";
import { createBackend } from "./documents/backend.js";
import { createSchemas } from "./documents/schemas.js";
import { createEnricher } from "./enrich.js";
import { installGlobals } from "./globals.js";
import { createLocalization } from "./localization.js";
import { createSpellingChecks } from "./misspellings.js";
import { createNotifications } from "./notifications.js";
import { Gate } from "./server/network.js";
import { Store } from "./server/store.js";

/** One browser tab: a copy of the world, and Foundry's globals over it. */
export class Client {
  connected = true;
  notifications = [];
  errors = [];
  /** What went to the clipboard, and what `saveDataToFile` was given. */
  copied = [];
  downloads = [];
  /** The names of Foundry's key bindings that have fired. */
  firedBindings = [];
  /** How many unlinked tokens' actors have been built, and the tokens that have one now. */
  syntheticBuilds = 0;
  builtTokens = new Set();
  #connection;
  #timers;
  #waiting = new Map();
  #requests = 0;
  #early = [];
  #arrive;
  #buildDocuments;

  /**
   * `module` is `{ manifest, strings, lang, english, packs, readFile(path) }`, `page` holds the browser's own globals (at least
   * `document` and `Handlebars`), and `storage` is a Map in place of the browser's local storage.
   */
  constructor(options) {
    const { server, userId, generation, system, module, page, storage = new Map() } = options;
    const { switches, random, randomID } = server;
    Object.assign(this, {
      userId,
      generation,
      system,
      module,
      storage,
      switches,
      random,
      randomID,
      globals: { ...page },
    });
    this.#connection = server.connect(userId, (message) =>
      this.#early ? this.#early.push(message) : this.#receive(message),
    );
    this.#timers = new Gate(server.network);
    this.tab = this.#connection.tab;
    this.store = new Store(this.#connection.data);
    this.activeUserIds = new Set(this.#connection.activeUserIds);
    this.spelling = createSpellingChecks(this);
    this.schemas = createSchemas(this);
    this.backend = createBackend(this);
    this.enrichHTML = createEnricher(this);
    this.#arrive = createArrival(this);
    this.#buildDocuments = installGlobals(this, options);
    this.globals.game.settingDocuments = this.loadCollection("Setting", Collection);
    Object.assign(this, this.globals);
  }

  report = (error) => {
    if (!this.connected) return;
    this.errors.push(error);
    this.onError?.(error);
  };

  get api() {
    return this.globals.game.modules?.get("burthen")?.api;
  }

  /** The effects whose icons the actor's token would draw. */
  icons(actor) {
    return drawnEffects(actor, this.generation);
  }

  loadCollection(documentName, collectionClass) {
    const { documentClass } = this.globals.CONFIG[documentName];
    return new collectionClass(
      this.store.data[documentName].map((source) => [source._id, new documentClass(source, { stored: true })]),
    );
  }

  /** Runs the system's script, then `runModule`, then the start-up hooks. */
  async start(runModule) {
    const { Hooks, game } = this.globals;
    this.system.install(this.globals, this);
    // `game` is empty while scripts load, and strings are not read until after `init`.
    const members = Object.getOwnPropertyDescriptors(game);
    for (const name of Object.keys(members)) delete game[name];
    await runModule?.(this.globals);
    Object.defineProperties(game, members);
    Hooks.callAll("init");
    const { strings, lang, english } = this.module ?? {};
    game.i18n = createLocalization({ ...this.system.lang, ...strings }, lang, english);
    Hooks.callAll("i18nInit");
    for (const name of ["Actor", "Item", "Scene"])
      for (const source of this.store.data[name]) this.schemas.clean(name, source);
    this.#buildDocuments();
    Hooks.callAll("setup");
    this.globals.ui.notifications = createNotifications(this);
    await openInterface(this);
    game.ready = true;
    Hooks.callAll("ready");
    for (const message of this.#early.splice(0)) this.#receive(message);
    this.#early = null;
    return this;
  }

  /** Closes the tab. What it has sent still arrives, and what it waits for never does. */
  disconnect() {
    if (this.connected) this.#connection.close();
    this.connected = false;
  }

  /** The line hangs: nothing gets through either way, though the tab runs on. Returns a function that ends it. */
  stall() {
    return this.#shut(Object.values(this.#connection.gates));
  }

  /** The tab sleeps: it hears nothing and its timers wait, though what it has sent arrives. Returns a function that wakes it. */
  silence() {
    return this.#shut([this.#connection.gates.down, this.#timers]);
  }

  #shut(gates) {
    for (const gate of gates) gate.isShut = true;
    return () => {
      for (const gate of gates) gate.open();
    };
  }

  /** False while it is stalled or silent. */
  get answers() {
    return !this.#connection.gates.down.isShut;
  }

  /** Runs what a timer was set for, unless the tab has closed. */
  runTimer(task) {
    this.#timers.pass(() => this.connected && task());
  }

  request(operation) {
    return new Promise((resolve, reject) => {
      if (!this.connected) return;
      this.#requests += 1;
      this.#waiting.set(this.#requests, { resolve, reject });
      this.#connection.send(this.#requests, operation);
    });
  }

  #receive({ operation, error, request, userId, active }) {
    if (!this.connected) return;
    const { Hooks, game, ui } = this.globals;
    const waiting = this.#waiting.get(request);
    this.#waiting.delete(request);
    if (error) {
      ui.notifications.error(error);
      waiting.reject(new Error(error));
    } else if (operation) {
      const documents = this.#arrive(operation);
      if (documents.length > 0) refreshInterface(this, operation, documents).catch(this.report);
      waiting?.resolve(documents);
    } else {
      this.activeUserIds[active ? "add" : "delete"](userId);
      Hooks.callAll("userConnected", game.users.get(userId), active);
    }
  }
}

const compiled = new Map();

/** Runs a copy of a script that sees `globals` as its own, and gives what it put in `exports`. */
export function evaluateScript(code, globals) {
  const names = Object.keys(globals).join();
  const known = compiled.get(code) ?? {};
  compiled.set(code, known);
  known[names] ??= new Function("exports", names, `"use strict";${code}\n//# sourceURL=burthen.js`);
  const exports = {};
  known[names](exports, ...Object.values(globals));
  return exports;
}
