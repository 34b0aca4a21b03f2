import { expandObject, getProperty } from "./objects.js";

/**
 * `game.i18n`. A key that `strings` lacks is looked up in `english`. Foundry shows an unknown key as it is; for the module's
 * own keys the stand-in throws.
 */
export function createLocalization(strings, lang = "en", english = {}) {
  const [translations, fallbacks] = [expandObject(strings), expandObject(english)];
  const lookUp = (key, fallback) =>
    [translations, fallback && fallbacks]
      .map((all) => all && getProperty(all, key))
      .find((text) => typeof text === "string");
  const has = (key, fallback = true) => lookUp(key, fallback) !== undefined;

  function localize(key) {
    if (has(key)) return lookUp(key, true);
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
