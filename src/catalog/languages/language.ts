/** The shape of a language's data file, and how its text is normalised. */

/** Words or phrases as they are written, separated by commas. */
type WordList = string;

/** The names of catalog entries, by the entry's id. */
type NamesByEntry = Readonly<Record<string, WordList>>;

type ItemCategory = "weapon" | "armour" | "shield" | "worn" | "flask" | "container" | "small-treasure";

/**
 * When a name applies: the item has this category, is a weapon as light as a small one, is `magic`, or has these words
 * `alone` as its name. A `hint` never decides the kind, and only raises a doubt for the GM.
 */
export type NameContext = ItemCategory | "light-weapon" | "magic" | "alone" | "hint";

/** The words that the parser needs besides item names. One form of each is enough. */
export interface Vocabulary {
  /** What follows one of these does not change the kind: a potion of giant strength is a potion. */
  readonly prepositions: WordList;
  /** The prepositions that join a container to its contents. */
  readonly links: WordList;
  readonly and: WordList;
  readonly or: WordList;
  /** Containers that mean one unit of their contents: "a flask of oil". */
  readonly portions: WordList;
  /** Containers that mean their contents only when the name has a count: "a bag of 20 gems". */
  readonly bundles: WordList;
  /** Words that rule out a match: a "toy sword" is no sword. */
  readonly imitations: WordList;
  /** Phrases that read like a kind and are not one. */
  readonly falseFriends: WordList;
  /** What follows one of these is the real name: "Armour: chain mail". */
  readonly headings: WordList;
  /** Nouns with other meanings (key ring, olive oil), which match only beside `plain` adjectives. */
  readonly vague: WordList;
  /** Vague nouns that also match when the item is magic, or has a suffix: a ring of fire. */
  readonly vagueUnlessNamed: WordList;
  /** Adjectives that never change what a noun means. */
  readonly plain: WordList;
  /** Adjectives that select a weapon even when not next to the noun: a short silver sword is a short sword. */
  readonly sizes: WordList;
  /** With one of these in its name, a weapon is not small. */
  readonly twoHanded: WordList;
  /** "Ladle (as club)". */
  readonly countsAs: WordList;
  /** The only adjectives with which a beast or vehicle matches: a pack horse, but not a jade one. */
  readonly transportAdjectives: WordList;
  readonly empty: WordList;
  /** Adjectives that mark an item as magic. */
  readonly magic: WordList;
  /** Phrases that mark a name as a magic item's. Kinds with a fixed cost need not be listed. */
  readonly magicItems: WordList;
}

/** Words that stand beside a number. Every form is listed, and the English ones are read in every language. */
export interface Measures {
  readonly feet: WordList;
  readonly metres: WordList;
  readonly yards: WordList;
  readonly days: WordList;
  readonly weeks: WordList;
  readonly pints: WordList;
  readonly litres: WordList;
  /** The short names of coins. */
  readonly money: WordList;
  /** "Gem worth 50 gp", "a week's worth". */
  readonly worth: WordList;
  /** "(6 pieces)". */
  readonly pieces: WordList;
  /** The beginnings of other words that follow a count in brackets: "(2 flasks)". */
  readonly counted: WordList;
  /** A number before one of these describes the thing: "7 league boots", "Torch (6 turns)". */
  readonly uncounted: WordList;
  /** The article that means one before a measure: "a week". */
  readonly one: WordList;
}

export interface Language {
  /** Where the noun stands among its describing words: last in "silver dagger", first in "dague en argent". */
  readonly nounComes: "first" | "last";
  /** For noun-first languages: matches adjectives that may precede the noun. */
  readonly adjective?: RegExp;
  /** Nouns are written together, and the last says what the thing is. */
  readonly compounds?: true;
  /** A space groups thousands. */
  readonly spacedThousands?: true;
  /** Normalises spelling variants in folded text. */
  respell?(folded: string): string;
  /** An ending, and what takes its place in the form that the lists have. Used only where that gives a listed word. */
  readonly inflections?: Readonly<Record<string, readonly string[]>>;
  /** The ending by which a plain word agrees with its noun. */
  readonly agreement?: RegExp;
  /** The last letters that a plural may have. */
  readonly pluralLetters: string;
  /** The beginnings of words that mark food, water or light as not to be used up unasked. */
  readonly suspect: WordList;
  readonly numbers: Readonly<Record<number, WordList>>;
  readonly measures: Measures;
  readonly vocabulary: Vocabulary;
  /** Without these, the catalog's own names are used. */
  readonly names?: NamesByEntry;
  /** Names that match an entry only in a given context. */
  readonly namesWhen: Readonly<Partial<Record<NameContext, NamesByEntry>>>;
}

/** Longer names are cut, to bound the time that parsing takes. */
const MAX_NAME_LENGTH = 200;

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

/** Lower case with single spaces and no accents. Marks that make a different letter, as in kana or Thai, stay. */
export function foldText(text: string): string {
  return text
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[’‘`´′]/g, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\bw\/(?!o\b)/g, "with ")
    .replace(/\s+/g, " ")
    .trim();
}

/** A word in any script. */
export const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** The folded words or phrases of a list that is separated by commas. */
export const splitList = (list: string): string[] => list.split(",").map(foldText).filter(Boolean);
