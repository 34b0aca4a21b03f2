import { deepClone } from "./objects.js";

/** `game.settings`, `game.time` and the documents in which settings are stored. */
export function createSettings(client, Document) {
  const { globals, switches, storage } = client;
  const registered = new Map();
  const menus = new Map();

  function configOf(namespace, key) {
    const config = registered.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  function cast({ type }, value) {
    if (value === null) return null;
    if ([String, Number, Boolean].includes(type)) return type(value);
    return type?.clean ? type.clean(value) : value;
  }

  const userOf = (config) => (config.scope === "user" ? globals.game.userId : null);
  const storedFor = (config) =>
    globals.game.settingDocuments.find(({ key, user }) => key === config.id && user === userOf(config));

  class Setting extends Document {
    static documentName = "Setting";

    _initialize() {
      super._initialize();
      this.value = JSON.parse(this._source.value);
    }
    _onCreate(_data, options, userId) {
      this._onUpdate({}, options, userId);
    }
    _onUpdate(_changed, options, userId) {
      const config = registered.get(this.key);
      if (!config || this.user !== userOf(config)) return;
      if (switches.onChangeRunsEverywhere || userId === globals.game.userId || config.namespace === "core") {
        return config.onChange?.(cast(config, this.value), options, userId);
      }
    }
  }

  const settings = {
    settings: registered,
    menus,
    register(namespace, key, config) {
      client.spelling.setting(namespace, config);
      const id = `${namespace}.${key}`;
      registered.set(id, {
        scope: "client",
        ...config,
        default: config.default ?? config.type?.options?.initial ?? null,
        id,
        namespace,
        key,
      });
    },
    registerMenu(namespace, key, config) {
      if (typeof config.type?.prototype?.render !== "function")
        throw new Error("A settings menu's type must be an application.");
      menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
    },
    get(namespace, key) {
      const config = configOf(namespace, key);
      if (storage.has(config.id)) return cast(config, JSON.parse(storage.get(config.id)));
      const stored = storedFor(config);
      return cast(config, stored ? stored.value : deepClone(config.default));
    },
    async set(namespace, key, given, options = {}) {
      const config = configOf(namespace, key);
      const value = cast(config, given === undefined ? config.default : given);
      const json = JSON.stringify(value);
      if (config.scope === "client") {
        storage.set(config.id, json);
        config.onChange?.(value, options);
        globals.Hooks.callAll("clientSettingChanged", config.id, value, options);
        return value;
      }
      if (!globals.game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const stored = storedFor(config);
      await (stored
        ? stored.update({ value: json }, options)
        : Setting.create({ key: config.id, user: userOf(config), value: json }, options));
      return value;
    },
  };

  let lastTime = Number(client.store.data.Setting.find(({ key }) => key === "core.time")?.value ?? 0);
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(worldTime, options, userId) {
      const delta = worldTime - time.worldTime;
      lastTime = worldTime;
      globals.Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
    },
  });

  const time = {
    get worldTime() {
      return lastTime;
    },
    advance: (delta, options) => time.set(time.worldTime + delta, options),
    set: (worldTime, options) => settings.set("core", "time", worldTime, options),
  };

  return { Setting, settings, time };
}
