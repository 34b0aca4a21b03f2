import english from "./languages/en";
import { foldText, type Language, type Measures, splitList, type Vocabulary, WORD } from "./languages/language";

/** The ways in which people write a price, a measure or a count into a name. All match folded text. */
interface NumberPatterns {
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

const alternatives = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "gu");

function anyOf(...lists: string[]): string {
  const longestFirst = lists.flatMap(splitList).sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.join("|")})`;
}

function numberPatterns(language: Language): NumberPatterns {
  const both = [english, language];
  const measure = (name: keyof Measures): string => anyOf(...both.map(({ measures }) => measures[name]));
  const spellings = both.flatMap(({ numbers }) => Object.entries(numbers));
  const values = new Map(spellings.flatMap(([value, list]) => splitList(list).map((word) => [word, Number(value)])));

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
    price: alternatives(
      String.raw`\[\d+\.\d+\]`,
      String.raw`(?<!^|\b${holder} ${link} |[\d,.])(?:${worth} )?${money}(?: each)?`,
      String.raw`(?<![\d,.])${money}(?= (?!coin|piece|in\b)\p{L})`,
    ),
    length: alternatives(
      String.raw`(${DECIMAL}|\b${spelt})[ -]?(?:'|(?:${measure("feet")}|(${measure("metres")}|${measure("yards")}))\b(?!-de)\.?)(?: long| length)?${of}`,
      String.raw`(?<=\brope[ ,(]+)(\d{2,4})(?=\)?$)`,
    ),
    duration: alternatives(
      String.raw`\b(\d{1,4}|${spelt}|${measure("one")})[ -]?(?:${measure("days")}|(${measure("weeks")}))\b(?:'s?)?(?: ${worth})?${of}`,
      String.raw`\b()(${measure("weeks")})\b(?:'s)?(?: ${worth})?${of}`,
    ),
    volume: alternatives(
      String.raw`(${DECIMAL}) ?(?:${measure("pints")}|(${measure("litres")}))\b${of}`,
      String.raw`\b${measure("pints")}\b${of}`,
    ),
    sureCount: alternatives(
      `^[x×] ?${WHOLE}`,
      // Not "×2 against undead".
      String.raw`(?:(?<=[ (,])x|×) ?${WHOLE}(?= ?(?:[()\],:]|$))`,
      `^${WHOLE} ?(?:×|x(?= ))`,
      String.raw`(?<=[ (,])${WHOLE} ?(?:[x×]|${measure("pieces")}\.?)(?=\)|$)`,
      `^${WHOLE}(?= ${noCount}|${coin})`,
      String.raw`(?<=\b${holder} (?:${link} )?)${WHOLE}(?= ${noCount}\p{L}|${coin})`,
    ),
    bareCount: alternatives(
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
const MIN_WORD_LENGTH = 3;

function allWordLists({ vocabulary, names = {}, namesWhen }: Language): string[] {
  return [vocabulary, names, ...Object.values(namesWhen)].flatMap((lists) => Object.values<string>({ ...lists }));
}

export function grammarOf(language: Language): Grammar {
  const { vocabulary, agreement, inflections = {}, respell = (text) => text } = language;
  const [and, or] = [vocabulary.and, vocabulary.or].map((list) => ` ${splitList(list)[0]} `) as [string, string];
  const written = (folded: string): string[] =>
    respell(folded.replaceAll("&", and).replaceAll("/", or)).match(WORD) ?? [];
  const writtenIn = (...lists: string[]): string[] => lists.flatMap(splitList).flatMap(written);

  const plain = [vocabulary.plain, vocabulary.sizes, vocabulary.empty, vocabulary.magic].join();
  const roots = new Set(agreement && writtenIn(plain).map((word) => word.replace(agreement, "")));
  const prepositions = new Set(writtenIn(vocabulary.prepositions));
  const small = new Set([...prepositions, ...written(and + or)]);
  const phrases = allWordLists(language).flatMap(splitList).map(written);
  // After the noun, the number makes no difference: "armure de plaques", "armure de plaque".
  const complements = language.nounComes === "first" ? phrases.flatMap((phrase) => phrase.slice(1)) : [];
  const singulars = inflections.s ? complements.map((word) => word.replace(/(?<=\p{L}{3})s$/u, "")) : [];
  const known = new Set([...phrases.flat(), ...singulars].filter((word) => !small.has(word)));
  const endings = Object.entries(inflections).sort(([a], [b]) => b.length - a.length);

  const uninflected = (word: string): string | undefined =>
    endings
      .filter(([ending]) => word.length >= MIN_WORD_LENGTH && word.endsWith(ending))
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
    for (let at = MIN_WORD_LENGTH; at <= word.length - MIN_WORD_LENGTH; at++) {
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
  const keysOf = (list: string): Set<string> => new Set(splitList(list).map((text) => key(words(text))));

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
export const englishKey = (text: string): string => ENGLISH.words(foldText(text)).join("");
