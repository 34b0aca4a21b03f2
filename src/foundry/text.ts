import type { Phrase, TextKey } from "../rules/phrase";

/** A string of `lang/en.json` in the user's language. Plain text: escape it before it goes into markup. */
export function t(key: TextKey, data?: Phrase["data"]): string {
  if (!data) return game.i18n.localize(`BURTHEN.${key}`);
  const words = Object.entries(data).map(([name, value]) => [name, typeof value === "object" ? say(value) : value]);
  return game.i18n.format(`BURTHEN.${key}`, Object.fromEntries(words));
}

const said = new WeakMap<Phrase, string>();

/** Changing the language reloads the page, so a phrase is translated once. */
export function say(phrase: Phrase): string {
  let text = said.get(phrase);
  if (text === undefined) {
    text = t(phrase.key, phrase.data);
    said.set(phrase, text);
  }
  return text;
}
