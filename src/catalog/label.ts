import { BARE_COUNT, BONUS, DURATION, LENGTH, numberOf, PINTS, PRICE, SURE_COUNT } from "./numbers-in-names";
import { fold, words } from "./words";

/** An item's name, taken apart. In "Rations, dry (one week) ×2" the noun is `ration` and `dry` qualifies it. */
export interface Label {
  readonly noun: readonly string[];
  /** What follows commas. */
  readonly qualifiers: readonly (readonly string[])[];
  /** What is in brackets, or follows a colon, a dash or a bonus. */
  readonly asides: readonly (readonly string[])[];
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

function parse(name: string): Label {
  let text = fold(name).replace(PRICE, "");
  /** Cuts every match out of the name, and gives what the first one captured. */
  const take = (wanted: RegExp, gap = " "): string[] | undefined => {
    const [first] = text.matchAll(wanted);
    if (first) text = text.replace(wanted, gap).replace(/ +/g, " ").trim();
    return first?.slice(1).filter((group) => group !== undefined);
  };
  const bonus = take(BONUS, ":");
  const length = take(LENGTH);
  const duration = take(DURATION);
  const pints = take(PINTS);
  const sure = take(SURE_COUNT);
  // Several bare numbers are ranges or the like.
  const count = sure ?? (text.match(BARE_COUNT)?.length === 1 ? take(BARE_COUNT) : undefined);

  const bracketed = text.match(/[([][^)\]]*/g) ?? [];
  const [main = "", ...after] = text
    .replace(/[([][^)\]]*/g, " ")
    .split(/[:;]| - /)
    .filter((part) => words(part).length > 0);
  const parts = (texts: string[]): string[][] =>
    texts.flatMap((part) => part.split(/[,、]/).map(words)).filter((part) => part.length > 0);
  const [noun = [], ...qualifiers] = parts([main]);
  const inWeeks = duration !== undefined && duration[1] !== "day";
  return {
    noun,
    qualifiers,
    asides: parts([...bracketed, ...after]),
    bonus: bonus?.[0]?.replace(" ", "") ?? "",
    count: count ? numberOf(count[0]) : null,
    countIsSure: sure !== undefined,
    plural: /[^s']s\b(?!')/.test(main),
    feet: length ? Math.round(numberOf(length[0]) * (length[1]?.startsWith("m") ? FEET_IN_A_METRE : 1)) || null : null,
    days: duration ? numberOf(duration[0]) * (inWeeks ? 7 : 1) || null : null,
    inWeeks,
    pints: pints ? numberOf(pints[0]) : null,
  };
}

const MOST_REMEMBERED = 10_000;
const remembered = new Map<string, Label>();

export function readLabel(name: string): Label {
  let label = remembered.get(name);
  if (!label) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    label = parse(name);
    remembered.set(name, label);
  }
  return label;
}
