import { expandObject, getProperty } from "./objects.js";

/** `game.i18n`. Foundry shows an unknown key as it is; for the module's own keys the stand-in throws. */
export function createLocalization(strings, lang = "en") {
  const translations = expandObject(strings);
  const has = (key) => typeof getProperty(translations, key) === "string";

  function localize(key) {
    if (has(key)) return getProperty(translations, key);
    if (/^BURTHEN\.\S+$/.test(key)) throw new Error(`There is no translation for "${key}".`);
    return key;
  }

  return {
    lang,
    translations,
    has,
    localize,
    format: (key, data = {}) =>
      localize(key).replace(/{([^}]+)}/g, (_whole, name) => {
        if (data[name] === undefined) throw new Error(`"${key}" was given no value for {${name}}.`);
        return data[name];
      }),
    getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat(lang, { style, type }),
  };
}
