import type { Category } from "../host-item";

/** Words or phrases as they are written, separated by commas. */
type WordList = string;

/** The names of catalog entries, by the entry's id. */
type NamesByEntry = Readonly<Record<string, WordList>>;

/**
 * The host's class for an item; that it is a weapon with the weight of a small one; that it is `magic`; or that the
 * words stand `alone` as its whole name. A `hint` is never believed, and only raises a doubt.
 */
export type NameContext = Category | "light-weapon" | "magic" | "alone" | "hint";

/** Words that shape a name. One form of each is enough. */
export interface Vocabulary {
  /** What follows one of these says nothing of what a thing is: a potion of giant strength is a potion. */
  readonly prepositions: WordList;
  /** The prepositions that join a holder to what it holds. */
  readonly links: WordList;
  readonly and: WordList;
  readonly or: WordList;
  /** "A flask of oil" is one of what it holds. */
  readonly portions: WordList;
  /** "A bag of gems" is its contents only when the name says how many. */
  readonly bundles: WordList;
  /** With one of these in its name, a thing is not what the rest of the name says. */
  readonly shams: WordList;
  /** Phrases that read like a kind and are not one. */
  readonly falseFriends: WordList;
  /** What follows one of these is the real name: "Armour: chain mail". */
  readonly headings: WordList;
  /** Nouns with other meanings (key ring, olive oil), believed only beside plain describing words. */
  readonly vague: WordList;
  /** Vague nouns too, but still themselves with an epithet after them, or when magic: a ring of fire. */
  readonly vagueUnlessNamed: WordList;
  /** Describing words that never change what a noun means. */
  readonly plain: WordList;
  /** Plain words that tell one weapon from another even from afar: a short silver sword is a short sword. */
  readonly sizes: WordList;
  /** With one of these in its name, a weapon is not small. */
  readonly twoHanded: WordList;
  /** "Ladle (as club)". */
  readonly countsAs: WordList;
  /** The only words that leave a beast or vehicle what it is: a pack horse, but not a jade one. */
  readonly breeds: WordList;
  readonly empty: WordList;
  /** Describing words that make a thing magic. */
  readonly magic: WordList;
  /** Any name with one of these in it is a magic item's. Those of a kind with a fixed cost need not be here. */
  readonly wonders: WordList;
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

/** All that recognition knows of one language. */
export interface Language {
  /** Where the noun stands among its describing words: last in "silver dagger", first in "dague en argent". */
  readonly nounComes: "first" | "last";
  /** Where the noun comes first, the look of an adjective that may stand before it all the same. */
  readonly adjective?: RegExp;
  /** Nouns are written together, and the last says what the thing is. */
  readonly compounds?: true;
  /** A space groups thousands. */
  readonly spacedThousands?: true;
  /** Gives folded text one spelling. */
  respell?(folded: string): string;
  /** An ending, and what takes its place in the form that the lists have. Used only where that gives a listed word. */
  readonly inflections?: Readonly<Record<string, readonly string[]>>;
  /** The ending by which a plain word agrees with its noun. */
  readonly agreement?: RegExp;
  /** The last letters that a plural may have. */
  readonly pluralLetters: string;
  readonly numbers: Readonly<Record<number, WordList>>;
  readonly measures: Measures;
  readonly vocabulary: Vocabulary;
  /** Without these, the catalog's own names are used. */
  readonly names?: NamesByEntry;
  /** Names that mean an entry only in a setting. */
  readonly namesWhen: Readonly<Partial<Record<NameContext, NamesByEntry>>>;
}

/** No real name is longer, and the rest of a hostile one is not worth reading. */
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
