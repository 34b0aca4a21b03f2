/** What a name that goes by weight might mean all the same. It decides only whether the GM is asked. */
import type { Kind } from "../rules/gear/kinds";
import type { Entry } from "./entries";
import type { Grammar, Words } from "./grammar";
import { epithetAt, type Label } from "./label";
import { isFalseFriend } from "./match";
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
    .filter((word) => !suggestedBy(word, grammar))
    .flatMap((word) => [...word].map((_letter, at) => word.slice(at)))
    .filter((ending) => ending.length >= SHORTEST_ENDING);
  return [...keys, ...endings].map((key) => suggestedBy(key, grammar)?.kind).find((kind) => kind && kind !== "gear");
}

export function resemblance(label: Label): Kind | undefined {
  const { grammar, noun, qualifiers, asides, days } = label;
  const { lists, language } = grammar;
  const isGear = (word = ""): boolean => suggestedBy(word, grammar)?.kind === "gear";
  if (isFalseFriend(label) || isGear(spoken(label))) return undefined;
  const split = epithetAt(noun, grammar);
  const head = noun[language.nounComes === "last" ? split - 1 : 0] ?? "";
  const isHolder = lists.portions.has(head) || lists.bundles.has(head);
  // A sword scabbard is a scabbard, but a poison jar may be poison.
  const telling = isGear(head) && !isHolder ? [] : [...qualifiers.flat(), ...asides.flat(), ...noun];
  const kind = kindIn(telling, grammar);
  if (kind) return kind;
  if (days !== null && !isGear(head)) return "food";
  // Few systems mark magic, and "Horn of Plenty" is how such things are named.
  const isTitled = language.nounComes === "last" && noun[split] === "of" && !isGear(noun.at(-1));
  return isTitled ? "magic-1" : undefined;
}
