import { KINDS, type Kind } from "../rules/gear/kinds";
import { memoize } from "../rules/memoize";
import { ENTRIES, type Entry, entryById, SUNDRY_ENTRIES } from "./entries";
import type { Grammar } from "./grammar";
import type { Category } from "./host-item";
import { foldText, type Language, type NameContext, splitList } from "./languages/language";
import { parseName, wholeNameKey } from "./parse-name";

type NamedEntry = readonly [name: string, entry: Entry | undefined];

const expandNames = (names: Readonly<Record<string, string>>): NamedEntry[] =>
  Object.entries(names).flatMap(([id, list]) => splitList(list).map((name): NamedEntry => [name, entryById(id)]));

/** A burden has none: "Curse" may be a spell or a note, and the ledger's button for a burden deletes the item. */
function namesIn({ names }: Language): NamedEntry[] {
  if (names) return expandNames(names);
  const gear = [...SUNDRY_ENTRIES, ...ENTRIES].filter(({ kind }) => !KINDS[kind].burden);
  return gear.flatMap((entry) => [entry.name, ...entry.names].map((name): NamedEntry => [name, entry]));
}

/** Few listed names have anything but words in them, and looking for counts and measures is most of reading a name. */
const indexKey = (name: string, grammar: Grammar): string =>
  /[\d,(]/.test(name) ? wholeNameKey(parseName(name, grammar)) : grammar.key(grammar.words(foldText(name)));

/** Made when it is first asked for. */
export const nameIndex = memoize((grammar: Grammar) => {
  const keyed = (named: NamedEntry[], prefix: string) =>
    named.map(([name, entry]): NamedEntry => [prefix + indexKey(name, grammar), entry]);
  const { language } = grammar;
  return new Map([
    ...keyed(namesIn(language), ""),
    ...Object.entries(language.namesWhen).flatMap(([setting, names]) => keyed(expandNames(names), `${setting} `)),
  ]);
});

/** The entry that goes by this key anywhere, or with `setting`, the one that does so only there. */
export const entryNamed = (key: string, grammar: Grammar, setting?: NameContext): Entry | undefined =>
  nameIndex(grammar).get(setting ? `${setting} ${key}` : key);

const WORN: readonly Kind[] = ["ring", "amulet", "jewellery", "hat", "helmet", "cloak", "belt", "gloves", "boots"];
const CLOTHES: readonly Kind[] = ["clothes", "cold-clothes"];
const HAND_WEAPONS: readonly Kind[] = ["dagger", "dart", "small-weapon", "weapon", "staff"];
export const MISSILE_WEAPONS: readonly Kind[] = ["sling", "bow", "crossbow", "heavy-crossbow"];
export const ALL_WEAPONS: readonly Kind[] = [...HAND_WEAPONS, ...MISSILE_WEAPONS];

/** What an item of each class can be. Hosts make a weapon of all that attacks, and armour of all that gives AC. */
const KINDS_BY_CATEGORY: Readonly<Partial<Record<Category, readonly Kind[]>>> = {
  weapon: [...ALL_WEAPONS, "natural", "torch", "oil", "potion", "shield", "focus", "wand", "missile", "quiver"],
  armour: ["light-armour", "medium-armour", "heavy-armour", "shield", "natural", ...WORN, ...CLOTHES],
  shield: ["shield", ...WORN],
  worn: WORN,
  flask: ["potion", "oil"],
  container: [
    "gear",
    "backpack",
    "quiver",
    "water",
    "tools",
    "belt",
    "cloak",
    "hat",
    "magic-1",
    "transport",
    ...CLOTHES,
  ],
};

export function fitsCategory(entry: Entry, category: Category | undefined): boolean {
  // A net is a weapon on some hosts and gear on others, and must cost the same on both.
  if (category === "weapon" && entry.id === "net") return true;
  return (category && KINDS_BY_CATEGORY[category]?.includes(entry.kind)) ?? true;
}
