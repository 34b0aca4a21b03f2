import { remembered } from "../rules/remembered";
import { ENGLISH, type Grammar, type Words } from "./grammar";
import { BONUS } from "./numbers-in-names";
import { fold } from "./words";

/** An item's name, taken apart. In "Rations, dry (one week) ×2" the noun is `ration` and `dry` qualifies it. */
export interface Label {
  /** The language that it was read in. */
  readonly grammar: Grammar;
  readonly noun: Words;
  /** What follows commas. */
  readonly qualifiers: readonly Words[];
  /** What is in brackets, or follows a colon, a dash or a bonus. */
  readonly asides: readonly Words[];
  /** Such as `+1`, or empty. */
  readonly bonus: string;
  readonly count: number | null;
  /** The count is written "×3" or "3 wands". A bare "(3)" may as well be charges. */
  readonly countIsSure: boolean;
  /** A word outside the brackets ends like a plural. */
  readonly plural: boolean;
  readonly feet: number | null;
  readonly days: number | null;
  readonly inWeeks: boolean;
  readonly pints: number | null;
}

const FEET_IN_A_METRE = 10 / 3;
export const FEET_IN_A_YARD = 3;
const DAYS_IN_A_WEEK = 7;
const PINTS_IN_A_LITRE = 2;

function parse(name: string, grammar: Grammar): Label {
  const { numbers, words, language } = grammar;
  let text = fold(name);
  if (language.spacedThousands) text = text.replace(/(?<=\b\d{1,3}) (?=\d{3}\b)/g, "");
  text = text.replace(numbers.price, "");
  /** Cuts every match out of the name, and gives what the first one captured. */
  const take = (wanted: RegExp, gap = " "): string[] | undefined => {
    const [first] = text.matchAll(wanted);
    if (first) text = text.replace(wanted, gap).replace(/ +/g, " ").trim();
    return first?.slice(1).filter((group) => group !== undefined);
  };
  const measure = (taken: string[] | undefined, inLargerUnit: number): number | null =>
    taken ? numbers.valueOf(taken[0]) * (taken[1] ? inLargerUnit : 1) : null;
  const bonus = take(BONUS, ":");
  const length = take(numbers.length);
  const feet = measure(length, numbers.yards.test(length?.[1] ?? "") ? FEET_IN_A_YARD : FEET_IN_A_METRE);
  const duration = take(numbers.duration);
  const pints = measure(take(numbers.volume), PINTS_IN_A_LITRE);
  const sure = take(numbers.sureCount);
  // Several bare numbers are ranges or the like.
  const count = sure ?? (text.match(numbers.bareCount)?.length === 1 ? take(numbers.bareCount) : undefined);

  const bracketed = text.match(/[([][^)\]]*/g) ?? [];
  const [main = "", ...after] = text
    .replace(/[([][^)\]]*/g, " ")
    .split(/[:;]| - /)
    .filter((part) => words(part).length > 0);
  const parts = (texts: string[]): string[][] =>
    texts.flatMap((part) => part.split(/[,、]/).map(words)).filter((part) => part.length > 0);
  const [noun = [], ...qualifiers] = parts([main]);
  return {
    grammar,
    noun,
    qualifiers,
    asides: parts([...bracketed, ...after]),
    bonus: bonus?.[0]?.replace(" ", "") ?? "",
    count: count ? numbers.valueOf(count[0]) : null,
    countIsSure: sure !== undefined,
    plural: grammar.hasPlural(main),
    feet: Math.round(feet ?? 0) || null,
    days: measure(duration, DAYS_IN_A_WEEK) || null,
    inWeeks: duration?.[1] !== undefined,
    pints,
  };
}

const MOST_REMEMBERED = 10_000;
const labelsIn = remembered((_grammar: Grammar) => new Map<string, Label>());

export function readLabel(name: string, grammar = ENGLISH): Label {
  const labels = labelsIn(grammar);
  let label = labels.get(name);
  if (!label) {
    if (labels.size >= MOST_REMEMBERED) labels.clear();
    label = parse(name, grammar);
    labels.set(name, label);
  }
  return label;
}

/** Where a phrase's first preposition is, or its length. */
export function epithetAt(phrase: Words, { lists }: Grammar): number {
  const at = phrase.findIndex((word, index) => index > 0 && lists.prepositions.has(word));
  return at < 0 ? phrase.length : at;
}
