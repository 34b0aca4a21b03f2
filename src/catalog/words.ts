/** No real name is longer, and the rest of a hostile one is not worth reading. */
const LONGEST = 200;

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

const SPELLINGS = new Map(
  Object.entries({
    hvy: "heavy",
    lt: "light",
    jewelry: "jewellery",
    philter: "philtre",
    scepter: "sceptre",
    traveler: "traveller",
    traveling: "travelling",
    gray: "grey",
    stave: "staff",
    thieve: "thief",
    hoove: "hoof",
  }),
);

/** Lower case with single spaces and no accents. Marks that make a different letter, as in kana or Thai, stay. */
export function fold(text: string): string {
  return text
    .slice(0, LONGEST)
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

/** One form for a word's singular and plural, British and American. It need not be a word: `axe` becomes `ax`. */
function stem(word: string): string {
  const singular = word
    .replace(/(?<=..)ies$/, "y")
    .replace(/knives$/, "knife")
    .replace(/(?<=.[^su])s$/, "")
    .replace(/(?<=ch|sh|ss|x|z)e$/, "");
  return SPELLINGS.get(singular) ?? singular.replace(/armor/, "armour").replace(/(?<=.)stave$/, "staff");
}

/** The stems of a folded text's words, in any script. */
export function words(folded: string): string[] {
  const text = folded
    .replaceAll("'", "")
    .replaceAll("&", " and ")
    .replaceAll("/", " or ")
    .replace(/\b2[ -]?h(?:anded)?\b/g, "two handed")
    .replace(/\bx-?bow/g, "crossbow");
  return (text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).map(stem);
}

/** A text's stems run together, which is the same however it is spaced or spelt. */
export const letters = (text: string): string => words(fold(text)).join("");

/** A table of words or phrases, separated by commas, in the form under which they are looked up. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.split(",").map(letters));
