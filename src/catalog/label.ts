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
  readonly feet: number | null;
  readonly days: number | null;
  readonly inWeeks: boolean;
  readonly pints: number | null;
}

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const SPELT = NUMBER_WORDS.join("|");
const WHOLE = String.raw`(?<![\d.,])(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?![.,]?\d)`;
const pattern = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "gu");

const PRICE = /\[\d+\.\d+\]|(?<!^|of |[\d,.])(?:worth )?\d[\d,.]* ?[csegp]p\b(?: each)?/g;
const BONUS = /(\+ ?\d+|(?<=^|[ (,])-\d+)/g;
const LENGTH = pattern(
  String.raw`(?<![\d.])(\d{1,6}(?:\.\d)?|\b(?:${SPELT}))[ -]?('|(?:ft|feet|foot|m|metres?|meters?)\b\.?)(?: long| length)?(?: of\b)?`,
);
const DURATION = pattern(
  String.raw`\b(\d{1,4}|a|${SPELT})[ -]?(day|week)s?\b(?:'s?)?(?: worth)?(?: of\b)?`,
  String.raw`\b()(week)\b(?:'s)?`,
);
const PINTS = /\b(?:(\d{1,4}) ?)?pints?\b(?: of\b)?/g;
const SURE_COUNT = pattern(
  `(?:(?<=^|[ (,])x|×) ?${WHOLE}`,
  `(?<=^|[ (,])${WHOLE} ?(?:×|x(?=[ )]|$))`,
  String.raw`^${WHOLE}(?= (?!hand)|[csegp]p\b)`,
  String.raw`(?<=^\p{L}+ (?:of|with) )${WHOLE}(?= (?:arrow|bolt|quarrel|torch|dart|[csegp]p\b|gold|silver|copper|coin))`,
);
const BARE_COUNT = pattern(
  String.raw`(?<=[(\[,] ?)(?:\p{L}+ of )?${WHOLE}(?:/\d+)?(?= ?(?:[)\],]|$| (?:arrow|bolt|quarrel)))`,
  `(?<=s )${WHOLE}$`,
  `(?<=^quiver )of ${WHOLE}$`,
  `^(${SPELT}) (?!hand)`,
);

const FEET_IN_A_METRE = 10 / 3;

function numberOf(text: string | undefined): number {
  if (!text || text === "a") return 1;
  return NUMBER_WORDS.indexOf(text) + 1 || Number(text.replaceAll(",", ""));
}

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
  const count = sure ?? take(BARE_COUNT);

  const bracketed = text.match(/[([][^)\]]*/g) ?? [];
  const [main = "", ...after] = text
    .replace(/[([][^)\]]*/g, " ")
    .split(/[:;]| - /)
    .filter((part) => words(part).length > 0);
  const parts = (texts: string[]): string[][] =>
    texts.flatMap((part) => part.split(/[,、]/).map(words)).filter((part) => part.length > 0);
  const [noun = [], ...qualifiers] = parts([main]);
  const inWeeks = duration?.[1] === "week";
  return {
    noun,
    qualifiers,
    asides: parts([...bracketed, ...after]),
    bonus: bonus?.[0]?.replace(" ", "") ?? "",
    count: count ? numberOf(count[0]) : null,
    countIsSure: sure !== undefined,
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
