import type { Language, Measures } from "./language";
import english from "./languages/en";
import { listed } from "./words";

/** The ways in which people write a price, a measure or a count into a name. All match folded text. */
export interface NumberPatterns {
  /** "150 gp" and "Bag of 150 gp" are coins, but "Gem, 50 gp" and "50 gp gem" are one gem. */
  readonly price: RegExp;
  /** These three capture the number, and then the unit if it is the larger one: metres or yards, weeks, litres. */
  readonly length: RegExp;
  readonly duration: RegExp;
  readonly volume: RegExp;
  readonly sureCount: RegExp;
  readonly bareCount: RegExp;
  readonly yards: RegExp;
  /** Matches a word after which a number is no count. */
  readonly uncounted: RegExp;
  /** The value of a captured number. A measure without one, as in "a week", is 1. */
  valueOf(text: string | undefined): number;
}

export const BONUS = /(\+ ?\d+|(?<=^|[ (,])-\d+)/g;

/** Before three digits, a point or a comma groups thousands: nobody measures rope to the millimetre. */
const GROUPED = String.raw`[1-9]\d{0,2}(?:[,.]\d{3}){1,2}`;
const WHOLE = String.raw`(?<![\d.,])(${GROUPED}|\d{1,9})(?![.,]?\d)`;
const DECIMAL = String.raw`(?<![\d.])(?:${GROUPED}|\d{1,6}(?:[.,]\d\d?)?)`;

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "gu");

function anyOf(...lists: string[]): string {
  const longestFirst = lists.flatMap(listed).sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.join("|")})`;
}

export function numberPatterns(language: Language): NumberPatterns {
  const both = [english, language];
  const measure = (name: keyof Measures): string => anyOf(...both.map(({ measures }) => measures[name]));
  const spellings = both.flatMap(({ numbers }) => Object.entries(numbers));
  const values = new Map(spellings.flatMap(([value, list]) => listed(list).map((word) => [word, Number(value)])));

  const spelt = anyOf(...values.keys());
  const link = anyOf(...both.map(({ vocabulary }) => vocabulary.links));
  const holder = anyOf(...both.map(({ vocabulary }) => vocabulary.bundles));
  const plural = `[s${language.pluralLetters}]`;
  const of = String.raw`(?: ${link}\b'?)?`;
  const coin = String.raw`${measure("money")}\b`;
  const money = String.raw`\d[\d,.]* ?${coin}`;
  const worth = measure("worth");
  // "2 handed sword", but not "2 hand axes".
  const noCount = String.raw`(?!hand(?:ed)? (?!axe|crossbow)|${measure("uncounted")}\b)`;

  return {
    price: pattern(
      String.raw`\[\d+\.\d+\]`,
      String.raw`(?<!^|\b${holder} ${link} |[\d,.])(?:${worth} )?${money}(?: each)?`,
      String.raw`(?<![\d,.])${money}(?= (?!coin|piece|in\b)\p{L})`,
    ),
    length: pattern(
      String.raw`(${DECIMAL}|\b${spelt})[ -]?(?:'|(?:${measure("feet")}|(${measure("metres")}|${measure("yards")}))\b(?!-de)\.?)(?: long| length)?${of}`,
      String.raw`(?<=\brope[ ,(]+)(\d{2,4})(?=\)?$)`,
    ),
    duration: pattern(
      String.raw`\b(\d{1,4}|${spelt}|${measure("one")})[ -]?(?:${measure("days")}|(${measure("weeks")}))\b(?:'s?)?(?: ${worth})?${of}`,
      String.raw`\b()(${measure("weeks")})\b(?:'s)?(?: ${worth})?${of}`,
    ),
    volume: pattern(
      String.raw`(${DECIMAL}) ?(?:${measure("pints")}|(${measure("litres")}))\b${of}`,
      String.raw`\b${measure("pints")}\b${of}`,
    ),
    sureCount: pattern(
      `^[x×] ?${WHOLE}`,
      // Not "×2 against undead".
      String.raw`(?:(?<=[ (,])x|×) ?${WHOLE}(?= ?(?:[()\],:]|$))`,
      `^${WHOLE} ?(?:×|x(?= ))`,
      String.raw`(?<=[ (,])${WHOLE} ?(?:[x×]|${measure("pieces")}\.?)(?=\)|$)`,
      `^${WHOLE}(?= ${noCount}|${coin})`,
      String.raw`(?<=\b${holder} (?:${link} )?)${WHOLE}(?= ${noCount}\p{L}|${coin})`,
    ),
    bareCount: pattern(
      String.raw`(?<=[(\[,:] ?|${plural} - )(?:\p{L}+ ${link} |qty:? ?)?${WHOLE}(?= ?(?:[)\],]|$| ${measure("counted")}))`,
      // "Torches (3/6)", but not the range in "Dagger (20/60)".
      String.raw`(?<=${plural} \()${WHOLE}/\d+(?=\))`,
      `(?<=s )${WHOLE}$`,
      `(?<=^${holder} )${link} ${WHOLE}$`,
      // "Two daggers", but not "Nine Lives Stealer".
      `^(${spelt}) ${noCount}(?=[^(,:]*${plural}(?: ${link} |$| ?[(,:]))`,
    ),
    yards: new RegExp(`^${measure("yards")}$`),
    uncounted: new RegExp(`^${measure("uncounted")}$`),
    valueOf(text = "") {
      if (/^\d/.test(text)) return Number(text.replace(/(?<!^0)[,.](?=\d{3})/g, "").replace(",", "."));
      return values.get(text) ?? 1;
    },
  };
}
