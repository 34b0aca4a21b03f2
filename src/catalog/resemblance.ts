/** What a name that goes by weight might mean all the same. It decides only whether the GM is asked. */
import type { Kind } from "../rules/gear/kinds";
import type { Entry } from "./entries";
import type { Grammar, Words } from "./grammar";
import { epithetAt, type Label } from "./label";
import { isFalseFriend, isHolder } from "./match";
import { entryNamed } from "./name-index";
import { spoken } from "./names";

/** A shorter ending is usually chance, as in "elbow". */
const SHORTEST_ENDING = 4;

const suggestedBy = (key: string, grammar: Grammar): Entry | undefined =>
  entryNamed(key, grammar, "hint") ?? entryNamed(key, grammar);

/** The last word or pair of words that suggests a kind, or else the end of a compound such as "Bootknife". */
function kindIn(words: Words, grammar: Grammar): Kind | undefined {
  const keys = words.flatMap((word, at) => [word, grammar.key(words.slice(at, at + 2))]).reverse();
  const endings = words
    .filter((word) => !suggestedBy(word, grammar) && !word.endsWith("ing"))
    .flatMap((word) => [...word].map((_letter, at) => word.slice(at)))
    .filter((ending) => ending.length >= SHORTEST_ENDING);
  return [...keys, ...endings].map((key) => suggestedBy(key, grammar)?.kind).find((kind) => kind && kind !== "gear");
}

/** `magic` is undefined where it is not known. */
export function resemblance(label: Label, magic: boolean | undefined): Kind | undefined {
  const { grammar, noun, qualifiers, asides, days } = label;
  const isGear = (word = ""): boolean => suggestedBy(word, grammar)?.kind === "gear";
  if (isFalseFriend(label) || isGear(spoken(label))) return undefined;
  const split = epithetAt(noun, grammar);
  const nounIsLast = grammar.language.nounComes === "last";
  const head = noun[nounIsLast ? split - 1 : 0] ?? "";
  // A magic horse is a figurine.
  if (magic) return [kindIn([head], grammar)].find((kind) => kind !== "transport");
  // A sword scabbard is a scabbard, but a poison jar may be poison.
  const isSettled = isGear(head) && !isHolder(head, grammar);
  const kind = isSettled ? undefined : kindIn([...qualifiers.flat(), ...asides.flat(), ...noun], grammar);
  if (kind) return kind;
  if (days !== null && !isSettled) return "food";
  // Few systems mark magic, and "Horn of Plenty" is how such things are named.
  const isTitled = nounIsLast && noun[split] === "of" && !isGear(noun.at(-1));
  return isTitled && magic === undefined ? "magic-1" : undefined;
}
