import type { Fraction } from "../rules/exact";
import type { Kind } from "../rules/gear/kinds";
import { ENGLISH, type Grammar } from "./grammar";
import { nameKeys } from "./names";
import { amountOf } from "./stored-numbers";
import { fold } from "./words";

/** The GM's "always rate things with this name as…". `cn` and `burthen` are typed amounts for one piece. */
export interface NameRule {
  name: string;
  kind: Kind;
  cn?: string;
  burthen?: string;
}

export interface Listing {
  readonly kind: Kind;
  readonly cn: Fraction | null;
  readonly burthen: Fraction | null;
  /** The number in brackets before a word that is unknown, as in "Fakkel (6 stuks)". */
  readonly guessedCount?: number;
}

/**
 * How a world names its gear: its language, and the GM's rules. Things are remembered for as long as this is the same
 * object, so compile it only when it changes.
 */
export interface NameList {
  readonly grammar: Grammar;
  /** The rules by key. English is first: it never merges two rules that the GM's window told apart. */
  readonly listings: ReadonlyMap<Grammar, ReadonlyMap<string, Listing>>;
}

/** Of two rules for the same name, the later holds. */
export function compileNames(rules: readonly NameRule[], grammar = ENGLISH): NameList {
  const keyedIn = (language: Grammar): Map<string, Listing> => {
    const listings = new Map<string, Listing>();
    for (const { name, kind, cn, burthen } of rules) {
      listings.set(nameKeys(name, language)[0], { kind, cn: amountOf(cn), burthen: amountOf(burthen) });
    }
    listings.delete("");
    return listings;
  };
  const languages = rules.length === 0 ? [] : [...new Set([ENGLISH, grammar])];
  return { grammar, listings: new Map(languages.map((language) => [language, keyedIn(language)])) };
}

function listed(name: string, { listings }: NameList): Listing | undefined {
  const keys = [...listings].map(([grammar, byKey]) => nameKeys(name, grammar).map((key) => byKey.get(key)));
  // The most exact key wins, in whichever language.
  return keys[0]?.flatMap((_listing, at) => keys.map((found) => found[at])).find(Boolean);
}

/** What Foundry puts after the name of a duplicate, in each of the seven languages. */
const COPY = / ?\([ck]op(?:y|i[ae])\)/g;
const NUMBER_AND_WORD = / ?\((\d{1,4}) ?(\p{L}+)\.?\)/u;

/** A rule for "Sword" covers "Sword +1", "Sword (Copy)" and "Sword (2 left)" too, unless that has a rule of its own. */
export function listingFor(name: string, names: NameList): Listing | undefined {
  if (names.listings.size === 0) return undefined;
  const original = fold(name).replace(COPY, "");
  const whole = listed(name, names) ?? listed(original, names);
  const [aside, count, word = ""] = NUMBER_AND_WORD.exec(original) ?? [];
  if (whole || !aside) return whole;
  const listing = listed(original.replace(aside, ""), names);
  return !listing || names.grammar.numbers.uncounted.test(word) ? listing : { ...listing, guessedCount: Number(count) };
}
