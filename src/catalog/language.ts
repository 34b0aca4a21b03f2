import type { Category } from "./host-item";

/** Words or phrases as they are written, separated by commas. */
type List = string;

/** The names of catalog entries, by the entry's id. */
type Names = Readonly<Record<string, List>>;

/**
 * The host's class for an item; that it is a weapon with the weight of a small one; that it is `magic`; or that the
 * words stand `alone` as its whole name. A `hint` is never believed, and only raises a doubt.
 */
export type Setting = Category | "light-weapon" | "magic" | "alone" | "hint";

/** Words that shape a name. One form of each is enough. */
export interface Vocabulary {
  /** What follows one of these says nothing of what a thing is: a potion of giant strength is a potion. */
  readonly prepositions: List;
  /** The prepositions that join a holder to what it holds. */
  readonly links: List;
  readonly and: List;
  readonly or: List;
  /** "A flask of oil" is one of what it holds. */
  readonly portions: List;
  /** "A bag of gems" is its contents only when the name says how many. */
  readonly bundles: List;
  /** With one of these in its name, a thing is not what the rest of the name says. */
  readonly shams: List;
  /** Phrases that read like a kind and are not one. */
  readonly falseFriends: List;
  /** What follows one of these is the real name: "Armour: chain mail". */
  readonly headings: List;
  /** Nouns with other meanings (key ring, olive oil), believed only beside plain describing words. */
  readonly vague: List;
  /** Vague nouns too, but still themselves with an epithet after them, or when magic: a ring of fire. */
  readonly vagueUnlessNamed: List;
  /** Describing words that never change what a noun means. */
  readonly plain: List;
  /** Plain words that tell one weapon from another even from afar: a short silver sword is a short sword. */
  readonly sizes: List;
  /** With one of these in its name, a weapon is not small. */
  readonly twoHanded: List;
  /** "Ladle (as club)". */
  readonly countsAs: List;
  /** The only words that leave a beast or vehicle what it is: a pack horse, but not a jade one. */
  readonly breeds: List;
  readonly empty: List;
  /** Describing words that make a thing magic. */
  readonly magic: List;
  /** Any name with one of these in it is a magic item's. Those of a kind with a fixed cost need not be here. */
  readonly wonders: List;
}

/** Words that stand beside a number. Every form is listed, and the English ones are read in every language. */
export interface Measures {
  readonly feet: List;
  readonly metres: List;
  readonly yards: List;
  readonly days: List;
  readonly weeks: List;
  readonly pints: List;
  readonly litres: List;
  /** The short names of coins. */
  readonly money: List;
  /** "Gem worth 50 gp", "a week's worth". */
  readonly worth: List;
  /** "(6 pieces)". */
  readonly pieces: List;
  /** The beginnings of other words that follow a count in brackets: "(2 flasks)". */
  readonly counted: List;
  /** A number before one of these describes the thing: "7 league boots", "Torch (6 turns)". */
  readonly uncounted: List;
  /** The article that means one before a measure: "a week". */
  readonly one: List;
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
  readonly numbers: Readonly<Record<number, List>>;
  readonly measures: Measures;
  readonly vocabulary: Vocabulary;
  /** Without these, the catalog's own names are used. */
  readonly names?: Names;
  /** Names that mean an entry only in a setting. */
  readonly namesWhen: Readonly<Partial<Record<Setting, Names>>>;
}
