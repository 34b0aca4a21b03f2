import { KINDS } from "../rules/gear/kinds";
import { remembered } from "../rules/remembered";
import { ENTRIES, type Entry, entryById, SUNDRY_ENTRIES } from "./entries";
import type { Grammar } from "./grammar";
import { readLabel } from "./label";
import type { Language, Setting } from "./language";
import { spoken } from "./names";
import { fold, listed } from "./words";

type Named = readonly [name: string, entry: Entry | undefined];

const spelledOut = (names: Readonly<Record<string, string>>): Named[] =>
  Object.entries(names).flatMap(([id, list]) => listed(list).map((name): Named => [name, entryById(id)]));

/** A burden has none: "Curse" may be a spell or a note, and the ledger's button for a burden deletes the item. */
function namesIn({ names }: Language): Named[] {
  if (names) return spelledOut(names);
  const gear = [...SUNDRY_ENTRIES, ...ENTRIES].filter(({ kind }) => !KINDS[kind].burden);
  return gear.flatMap((entry) => [entry.name, ...entry.names].map((name): Named => [name, entry]));
}

/** Few listed names have anything but words in them, and looking for counts and measures is most of reading a name. */
const keyOf = (name: string, grammar: Grammar): string =>
  /[\d,(]/.test(name) ? spoken(readLabel(name, grammar)) : grammar.key(grammar.words(fold(name)));

/** Made when it is first asked for. */
export const indexOf = remembered((grammar: Grammar) => {
  const keyed = (named: Named[], prefix: string) =>
    named.map(([name, entry]): Named => [prefix + keyOf(name, grammar), entry]);
  const { language } = grammar;
  return new Map([
    ...keyed(namesIn(language), ""),
    ...Object.entries(language.namesWhen).flatMap(([setting, names]) => keyed(spelledOut(names), `${setting} `)),
  ]);
});

/** The entry that goes by this key anywhere, or with `setting`, the one that does so only there. */
export const entryNamed = (key: string, grammar: Grammar, setting?: Setting): Entry | undefined =>
  indexOf(grammar).get(setting ? `${setting} ${key}` : key);
