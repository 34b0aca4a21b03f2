/** All text reaches the user through here. It is plain text: escape it before it goes into markup. */
import Fraction from "fraction.js";
import type { Phrase, PhraseValue, Text, TextKey } from "../rules/phrase";
import { showAmount } from "./amount";

/** Making a formatter costs a hundred times as much as using one. */
function perLanguage<Made>(make: (language: string) => Made): (language?: string) => Made {
  const made: Record<string, Made> = {};
  return (language = game.i18n.lang) => (made[language] ??= make(language));
}

const decimals = (most: number) =>
  perLanguage((language) => new Intl.NumberFormat(language, { maximumFractionDigits: most, signDisplay: "negative" }));

const [ROUNDED, EXACT] = [decimals(3), decimals(6)];
const PLURALS = perLanguage((language) => new Intl.PluralRules(language));

/** `1,010.5`, or in German `1.010,5`. */
export const numberText = (number: number): string => ROUNDED().format(number);

/** `3½`, `13 7/12` or `1.62`. */
export const amountText = (amount: Fraction): string => showAmount(amount, EXACT().format);

const MOST_LISTED = 12;

/** `A, B, and C`. */
export function listText(words: readonly string[], most = MOST_LISTED): string {
  const more = words.length - most;
  const shown = more > 1 ? [...words.slice(0, most), t("list.more", { more })] : words;
  return game.i18n.getListFormatter().format(shown);
}

/** `A, B, or C`. */
export const choicesText = (words: readonly string[]): string =>
  game.i18n.getListFormatter({ type: "disjunction" }).format(words);

/** Facts side by side, which make no sentence: `410 cn · 30′`. Blanks are left out. */
export function factsText(facts: readonly (string | false | null | undefined)[]): string {
  const [head = "", ...rest] = facts.flatMap((fact) => fact || []);
  return rest.reduce((first, second) => t("list.facts", { first, second }), head);
}

/** Whole sentences, one after another. Blanks are left out. */
export function sentencesText(sentences: readonly (string | false | null | undefined)[]): string {
  const [head = "", ...rest] = sentences.flatMap((sentence) => sentence || []);
  return rest.reduce((first, second) => t("list.sentences", { first, second }), head);
}

export function wordText(word: PhraseValue): string {
  if (typeof word === "number") return numberText(word);
  if (typeof word !== "object" || word === null) return String(word);
  if ("key" in word) return phraseText(word);
  return "length" in word ? listText(word.map(wordText)) : amountText(word);
}

/** A translation may have forms where English has none, or none where English has some, or lack the string. */
function pluralKey(key: string, count: number): string {
  const forms = (language?: string) => [`${key}.${PLURALS(language).select(count)}`, `${key}.other`, key];
  return forms().find((form) => game.i18n.has(form, false)) ?? forms("en").find((form) => game.i18n.has(form)) ?? key;
}

/** A string of `lang/en.json` in the user's language. Of one with plural forms, `count` chooses. */
export function t(key: TextKey, data?: Phrase["data"]): string {
  const id = `BURTHEN.${key}`;
  if (!data) return game.i18n.localize(id);
  const words = Object.entries(data).map(([name, word]) => [name, wordText(word)]);
  return game.i18n.format("count" in data ? pluralKey(id, Number(data.count)) : id, Object.fromEntries(words));
}

/** For a label that Foundry translates later. It leaves text that is no key as it is. */
export const labelKey = (label: Text): string => (typeof label === "string" ? label : `BURTHEN.${label.key}`);

const translated = new WeakMap<Phrase, string>();
/** A load is worked out afresh at every change, and most of its sentences come out as they were. */
const lastSaid = new Map<TextKey, Phrase[]>();
const MOST_RECENT = 3;

const sameWord = (a: PhraseValue, b: PhraseValue | undefined): boolean =>
  a === b || (a instanceof Fraction && b instanceof Fraction && a.equals(b));

const sameWords = ({ data: a = {} }: Phrase, { data: b = {} }: Phrase): boolean =>
  Object.keys(a).length === Object.keys(b).length && Object.entries(a).every(([name, word]) => sameWord(word, b[name]));

/** Changing the language reloads the page, so a phrase is translated once. */
export function phraseText(phrase: Phrase): string {
  let text = translated.get(phrase);
  if (text === undefined) {
    const recent = lastSaid.get(phrase.key) ?? [];
    const alike = recent.find((other) => sameWords(other, phrase));
    if (alike) return phraseText(alike);
    text = t(phrase.key, phrase.data);
    lastSaid.set(phrase.key, [phrase, ...recent.slice(0, MOST_RECENT - 1)]);
    translated.set(phrase, text);
  }
  return text;
}
