/** The ways in which people write a price, a bonus, a measure or a count into a name. All match folded text. */

const NUMBER_WORDS = new Map([
  ..."one two three four five six seven eight nine ten eleven twelve"
    .split(" ")
    .map((word, at) => [word, at + 1] as const),
  ...Object.entries({ dozen: 12, twenty: 20, "twenty-five": 25, thirty: 30, forty: 40, fifty: 50, hundred: 100 }),
  ...Object.entries({ "half a dozen": 6, "a dozen": 12, "two dozen": 24, "a hundred": 100, "one hundred": 100 }),
]);

/** The value of what one of the patterns captured. A measure without a number, as in "a week", is 1. */
export function numberOf(text: string | undefined): number {
  if (!text || text === "a") return 1;
  return NUMBER_WORDS.get(text) ?? Number(text.replaceAll(",", ""));
}

const SPELT = [...NUMBER_WORDS.keys()].sort((a, b) => b.length - a.length).join("|");
const WHOLE = String.raw`(?<![\d.,])(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?![.,]?\d)`;
const MONEY = String.raw`\d[\d,.]* ?[csegp]p\b`;
/** After one of these the number describes the thing: "2 handed sword", "7 league boots". */
const NO_COUNT = String.raw`(?!hand(?:ed)? (?!axe|crossbow)|(?:h|league|man|person|inch|lbs?|pounds?|kg|oz|gallons?)\b)`;
const HOLDER = "(?:quiver|case|sheaf|bundle|bag|pouch|purse|sack|box|pack)";
const MISSILE = "arrow|bolt|quarrel";

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "gu");

/** "150 gp" and "Bag of 150 gp" are coins, but "Gem, 50 gp" and "50 gp gem" are one gem. */
export const PRICE = pattern(
  String.raw`\[\d+\.\d+\]`,
  String.raw`(?<!^|of |with |[\d,.])(?:worth )?${MONEY}(?: each)?`,
  String.raw`(?<![\d,.])${MONEY}(?= (?!coin|piece|in\b)\p{L})`,
);

export const BONUS = /(\+ ?\d+|(?<=^|[ (,])-\d+)/g;

export const LENGTH = pattern(
  String.raw`(?<![\d.])(\d{1,6}(?:\.\d)?|\b(?:${SPELT}))[ -]?('|(?:ft|feet|foot|m|metres?|meters?)\b\.?)(?: long| length)?(?: of\b)?`,
  String.raw`(?<=\brope[ ,(]+)(\d{2,4})(?=\)?$)`,
);

export const DURATION = pattern(
  String.raw`\b(\d{1,4}|${SPELT}|a)[ -]?(day|week|wk)s?\b(?:'s?)?(?: worth)?(?: of\b)?`,
  String.raw`\b()(week)\b(?:'s)?(?: worth)?`,
);

export const PINTS = /\b(?:(\d{1,4}) ?)?pints?\b(?: of\b)?/g;

export const SURE_COUNT = pattern(
  `^[x×] ?${WHOLE}`,
  // Not "×2 against undead".
  String.raw`(?:(?<=[ (,])x|×) ?${WHOLE}(?= ?(?:[()\],:]|$))`,
  `^${WHOLE} ?(?:×|x(?= ))`,
  String.raw`(?<=[ (,])${WHOLE} ?[x×](?=\)|$)`,
  String.raw`^${WHOLE}(?= ${NO_COUNT}|[csegp]p\b)`,
  String.raw`(?<=\b${HOLDER} (?:of|with) )${WHOLE}(?= ?(?:${MISSILE}|sling|torch|dart|ration|gem|[csegp]p\b|gold|silver|copper|coin))`,
);

export const BARE_COUNT = pattern(
  String.raw`(?<=[(\[,:] ?|s - )(?:\p{L}+ of |qty:? ?)?${WHOLE}(?= ?(?:[)\],]|$| (?:${MISSILE}|flask|vial|bottle|left|remaining)))`,
  // "Torches (3/6)", but not the range in "Dagger (20/60)".
  String.raw`(?<=s \()${WHOLE}/\d+(?=\))`,
  `(?<=s )${WHOLE}$`,
  `(?<=^quiver )of ${WHOLE}$`,
  // "Two daggers", but not "Nine Lives Stealer".
  `^(${SPELT}) ${NO_COUNT}(?=[^(,:]*s(?: of |$| ?[(,:]))`,
);
