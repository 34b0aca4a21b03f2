/** All text reaches the user through here. It is plain text: escape it before it goes into markup. */
import type Fraction from "fraction.js";
import { memoize } from "../rules/memoize";
import type { Phrase, PhraseValue, Text, TextArgs, TextKey } from "../rules/phrase";
import { showAmount } from "./amount";

/** Making a formatter costs a hundred times as much as using one. */
function perLanguage<Formatter>(make: (language: string) => Formatter): (language?: string) => Formatter {
  const cache: Record<string, Formatter> = {};
  return (language = game.i18n.lang) => (cache[language] ??= make(language));
}

const decimals = (most: number) =>
  perLanguage((language) => new Intl.NumberFormat(language, { maximumFractionDigits: most, signDisplay: "negative" }));

const [ROUNDED, EXACT] = [decimals(3), decimals(6)];
const PLURALS = perLanguage((language) => new Intl.PluralRules(language));

/** `1,010.5`, or in German `1.010,5`. */
export const numberText = (number: number): string => ROUNDED().format(number);

/** `3½`, `13 7/12` or `1.62`. */
export const amountText = (amount: Fraction): string => showAmount(amount, EXACT().format);

const MAX_LISTED = 12;

/** `A, B, and C`. */
export function listText(words: readonly string[], most = MAX_LISTED): string {
  const more = words.length - most;
  const shown = more > 1 ? [...words.slice(0, most), t("list.more", { more })] : words;
  return game.i18n.getListFormatter().format(shown);
}

/** `A, B, or C`. */
export const choicesText = (words: readonly string[]): string =>
  game.i18n.getListFormatter({ type: "disjunction" }).format(words);

type Parts = readonly (string | false | null | undefined)[];

function joined(parts: Parts, key: "list.facts" | "list.sentences"): string {
  const [head = "", ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce((first, second) => t(key, { first, second }), head);
}

/** Joins short facts with a separator: `410 cn · 30′`. Blanks are left out. */
export const factsText = (facts: Parts): string => joined(facts, "list.facts");

/** Whole sentences, one after another. Blanks are left out. */
export const sentencesText = (sentences: Parts): string => joined(sentences, "list.sentences");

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

function translate({ key, data }: Phrase): string {
  const id = `BURTHEN.${key}`;
  if (!data) return game.i18n.localize(id);
  const words = Object.entries(data).map(([name, word]) => [name, wordText(word)]);
  return game.i18n.format("count" in data ? pluralKey(id, Number(data.count)) : id, Object.fromEntries(words));
}

/** A string of `lang/en.json` in the user's language. Of one with plural forms, `count` chooses. */
export const t = <Key extends TextKey>(key: Key, ...[data]: TextArgs<Key>): string => translate({ key, data });

/** For a label that Foundry translates later. It leaves text that is no key as it is. */
export const labelKey = (label: Text): string => (typeof label === "string" ? label : `BURTHEN.${label.key}`);

/** Changing the language reloads the page, so a phrase is translated once. */
export const phraseText = memoize(translate);
