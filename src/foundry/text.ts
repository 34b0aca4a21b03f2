import type { Phrase, TextKey } from "../rules/phrase";

function wordFor(value: string | number | Phrase): string {
  if (typeof value === "object") return say(value);
  return typeof value === "number" && value >= 1000 ? numberText(value) : String(value);
}

/** A string of `lang/en.json` in the user's language. Plain text: escape it before it goes into markup. */
export function t(key: TextKey, data?: Phrase["data"]): string {
  if (!data) return game.i18n.localize(`BURTHEN.${key}`);
  const words = Object.entries(data).map(([name, value]) => [name, wordFor(value)]);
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

export const numberText = (number: number): string => number.toLocaleString(game.i18n.lang);

const MOST_LISTED = 12;

export function listText(words: readonly string[], most = MOST_LISTED): string {
  const more = words.length - most;
  const shown = more > 1 ? [...words.slice(0, most), t("list.more", { more })] : words;
  return game.i18n.getListFormatter().format(shown);
}
