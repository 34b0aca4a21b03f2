import type { Language, Vocabulary } from "./language";
import english from "./languages/en";
import { type NumberPatterns, numberPatterns } from "./numbers-in-names";
import { fold, listed, WORD } from "./words";

export type Words = readonly string[];

/** A language, made ready for reading names. */
export interface Grammar {
  readonly language: Language;
  /** Each list's words and phrases, as keys. */
  readonly lists: Readonly<Record<keyof Vocabulary, ReadonlySet<string>>>;
  readonly numbers: NumberPatterns;
  /** The words of a folded text, each in the one form that stands for all of its forms. */
  words(folded: string): string[];
  /** Words run together, which is the same however a name is spaced. */
  key(words: Words): string;
  /** Whether a folded text has a noun in the plural. */
  hasPlural(folded: string): boolean;
}

/** Anything shorter is an abbreviation, which has no endings and is no part of a compound. */
const SHORTEST_WORD = 3;

function everyList({ vocabulary, names = {}, namesWhen }: Language): string[] {
  return [vocabulary, names, ...Object.values(namesWhen)].flatMap((lists) => Object.values<string>({ ...lists }));
}

export function grammarOf(language: Language): Grammar {
  const { vocabulary, agreement, inflections = {}, respell = (text) => text } = language;
  const [and, or] = [vocabulary.and, vocabulary.or].map((list) => ` ${listed(list)[0]} `) as [string, string];
  const written = (folded: string): string[] =>
    respell(folded.replaceAll("&", and).replaceAll("/", or)).match(WORD) ?? [];
  const writtenIn = (...lists: string[]): string[] => lists.flatMap(listed).flatMap(written);

  const plain = [vocabulary.plain, vocabulary.sizes, vocabulary.empty, vocabulary.magic].join();
  const roots = new Set(agreement && writtenIn(plain).map((word) => word.replace(agreement, "")));
  const prepositions = new Set(writtenIn(vocabulary.prepositions));
  const small = new Set([...prepositions, ...written(and + or)]);
  const phrases = everyList(language).flatMap(listed).map(written);
  // After the noun, the number makes no difference: "armure de plaques", "armure de plaque".
  const complements = language.nounComes === "first" ? phrases.flatMap((phrase) => phrase.slice(1)) : [];
  const singulars = inflections.s ? complements.map((word) => word.replace(/(?<=\p{L}{3})s$/u, "")) : [];
  const known = new Set([...phrases.flat(), ...singulars].filter((word) => !small.has(word)));
  const endings = Object.entries(inflections).sort(([a], [b]) => b.length - a.length);

  const uninflected = (word: string): string | undefined =>
    endings
      .filter(([ending]) => word.length >= SHORTEST_WORD && word.endsWith(ending))
      .flatMap(([ending, bases]) => bases.map((base) => word.slice(0, word.length - ending.length) + base))
      .find((form) => known.has(form));

  function listedForm(word: string): string | undefined {
    if (small.has(word)) return word;
    const root = agreement ? word.replace(agreement, "") : word;
    return roots.has(root) ? root : (uninflected(word) ?? (known.has(word) ? word : undefined));
  }

  /** A compound that is not listed is taken apart before the longest listed word that it ends in. */
  function parts(word: string): string[] {
    if (!language.compounds || listedForm(word)) return [word];
    for (let at = SHORTEST_WORD; at <= word.length - SHORTEST_WORD; at++) {
      const last = word.slice(at);
      if (!small.has(last) && listedForm(last)) return [word.slice(0, at), last];
    }
    return [word];
  }

  const words = (folded: string): string[] =>
    written(folded)
      .flatMap(parts)
      .map((word) => listedForm(word) ?? word);
  // "Étui à flèches" and "étui pour flèches" are the same, but a ring of mail is not ring mail.
  const key = (all: Words): string =>
    (language.nounComes === "first" && all.length > 1 ? all.filter((word) => !prepositions.has(word)) : all).join("");
  const keysOf = (list: string): Set<string> => new Set(listed(list).map((text) => key(words(text))));

  const lists = Object.fromEntries(
    Object.entries({ ...vocabulary, plain }).map(([name, list]) => [name, keysOf(list)]),
  ) as Record<keyof Vocabulary, Set<string>>;
  const endsLikePlural = new RegExp(`[^s'][${language.pluralLetters}]\\b(?!')`);
  const isInflectedNoun = (word: string): boolean =>
    uninflected(word) !== undefined && !lists.plain.has(listedForm(word) ?? "");

  return {
    language,
    lists,
    numbers: numberPatterns(language),
    words,
    key,
    hasPlural: (folded) =>
      endsLikePlural.test(folded) && (endings.length === 0 || written(folded).flatMap(parts).some(isInflectedNoun)),
  };
}

export const ENGLISH = grammarOf(english);

/** A text's English stems run together, which is the same however it is spaced or spelt. */
export const letters = (text: string): string => ENGLISH.words(fold(text)).join("");
