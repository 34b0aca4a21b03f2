import { epithetAt, type Label } from "./label";

/** No listed name of a magic item has more words. */
const LONGEST_WONDER = 7;

/** A bonus, or a word such as "enchanted" that describes the thing itself. */
export function soundsMagic({ grammar, bonus, noun, qualifiers }: Label): boolean {
  const { lists, language, key } = grammar;
  const own = language.nounComes === "last" ? noun.slice(0, epithetAt(noun, grammar)) : noun;
  return (
    bonus !== "" ||
    [own, ...qualifiers].some((words) =>
      words.some((word, at) => lists.magic.has(word) && !lists.falseFriends.has(key(words.slice(at, at + 2)))),
    )
  );
}

/** The name of one of the classic magic items, which no plain thing has. */
export function isWonder({ grammar, noun, qualifiers }: Label): boolean {
  const { lists, key } = grammar;
  const words = [...qualifiers.flat(), ...noun, ...qualifiers.flat()];
  return words.some((_word, start) => {
    const run = words.slice(start, start + LONGEST_WONDER);
    return run.some((_last, end) => lists.wonders.has(key(run.slice(0, end + 1))));
  });
}
