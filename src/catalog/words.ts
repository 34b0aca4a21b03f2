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

/** A word in any script. */
export const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** The folded words or phrases of a list that is separated by commas. */
export const listed = (list: string): string[] => list.split(",").map(fold).filter(Boolean);
