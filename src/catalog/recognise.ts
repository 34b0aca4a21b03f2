/** Decides what kind of thing an item is. */
import { isKind, type Kind } from "../rules/gear/kinds";
import type { KindSource } from "../rules/gear/things";
import { type Entry, entryById, typicalEntry } from "./entries";
import type { Grammar, Words } from "./grammar";
import type { HostItem, ItemFlags } from "./host-item";
import { armourByWeight, kindFromStats } from "./kind-from-stats";
import { isContainerWord, isFalseFriend } from "./match";
import { entryNamed } from "./name-index";
import { type Listing, listingFor, type NameList, ruleScopeOf } from "./name-list";
import { isKnownMagicItem, type ParsedName, prepositionIndex, wholeNameKey } from "./parse-name";
import { type NameReading, readName } from "./read-name";

/** Shorter endings match by chance, as "bow" does in "elbow". */
const MIN_ENDING_LENGTH = 4;

const suggestedEntry = (key: string, grammar: Grammar): Entry | undefined =>
  entryNamed(key, grammar, "hint") ?? entryNamed(key, grammar);

/** The last word or pair of words that suggests a kind, or else the end of a compound such as "Bootknife". */
function suggestedKind(words: Words, grammar: Grammar): Kind | undefined {
  const keys = words.flatMap((word, at) => [word, grammar.key(words.slice(at, at + 2))]).reverse();
  const endings = words
    .filter((word) => !suggestedEntry(word, grammar) && !word.endsWith("ing"))
    .flatMap((word) => [...word].map((_letter, at) => word.slice(at)))
    .filter((ending) => ending.length >= MIN_ENDING_LENGTH);
  return [...keys, ...endings].map((key) => suggestedEntry(key, grammar)?.kind).find((kind) => kind && kind !== "gear");
}

/** The kind that an unmatched name hints at, for Review gear to ask about. `magic` is undefined if unknown. */
function possibleKind(parsed: ParsedName, magic: boolean | undefined): Kind | undefined {
  const { grammar, noun, qualifiers, asides, days } = parsed;
  const isGear = (word = ""): boolean => suggestedEntry(word, grammar)?.kind === "gear";
  if (isFalseFriend(parsed) || isGear(wholeNameKey(parsed))) return undefined;
  const split = prepositionIndex(noun, grammar);
  const nounIsLast = grammar.language.nounComes === "last";
  const head = noun[nounIsLast ? split - 1 : 0] ?? "";
  // A magic horse is a figurine.
  if (magic) return [suggestedKind([head], grammar)].find((kind) => kind !== "transport");
  // A sword scabbard is a scabbard, but a poison jar may be poison.
  const isSettled = isGear(head) && !isContainerWord(head, grammar);
  const kind = isSettled ? undefined : suggestedKind([...qualifiers.flat(), ...asides.flat(), ...noun], grammar);
  if (kind) return kind;
  if (days !== null && !isSettled) return "food";
  // Few systems mark magic, and "Horn of Plenty" is how such things are named.
  const isTitled = nounIsLast && noun[split] === "of" && !isGear(noun.at(-1));
  return isTitled && magic === undefined ? "magic-1" : undefined;
}

export interface Recognition {
  readonly kind: Kind;
  readonly basis: KindSource;
  readonly mayBe?: Kind | undefined;
  /** The entry supplies a weight, but is not what the item is. */
  readonly entryIsForWeight?: boolean;
  /** Its weight is used where the host has none. */
  readonly entry: Entry | undefined;
  readonly listing?: Listing;
  readonly parsed: ParsedName;
  readonly magic: boolean;
}

/** In gold pieces. */
const MAX_COIN_WORTH = 10;

/** Treasure that weighs what a coin does, and is named in the plural or priced like one, is a house currency. */
const isHouseCurrency = ({ category, weight, worth = 0 }: HostItem, { plural }: ParsedName): boolean =>
  category === "small-treasure" && weight === 1 && worth <= MAX_COIN_WORTH && (plural || worth > 0);

function likelyKind(item: HostItem, parsed: ParsedName, magic: boolean): Kind | undefined {
  if (item.likely === "food") return isFalseFriend(parsed) ? undefined : "food";
  return item.likely ?? (!magic && isHouseCurrency(item, parsed) ? "coin" : undefined);
}

/** The entry that the name matched, unless the host's data contradicts it. */
function acceptedEntry(item: HostItem, { entry, parsed, magic }: NameReading): Entry | undefined {
  if (!entry || entry.kind === "transport") return entry;
  // A bag that the host makes weightless has no use for the backpack's allowance, and should not pay for it.
  if (item.weightless && (entry.kind === "backpack" || entry.kind === "magic-1")) return undefined;
  const isRough = entry.sundry && (entry.kind === "gear" || entry.kind === "jewellery");
  return isRough && likelyKind(item, parsed, magic) ? undefined : entry;
}

/** "Smoked fish (2 days)". */
const isDaysOfFood = ({ days, noun, grammar }: ParsedName): boolean =>
  days !== null && noun.some((word) => entryNamed(word, grammar)?.id === "foodstuff");

/** It is taken for magic on a weak sign, which its name does not back up. */
const mayBePlain = (item: HostItem, { magic, parsed }: Pick<Recognition, "magic" | "parsed">): boolean =>
  magic && item.magicIsUnsure === true && !parsed.bonus && !isKnownMagicItem(parsed);

/** Recognition with no flags or name list: the host's own data first, then the name. */
function recogniseAutomatically(item: HostItem, grammar: Grammar): Recognition {
  const reading = readName(item, grammar);
  const { parsed, magic, byIdentifier: identified } = reading;
  const entry = acceptedEntry(item, reading);
  const found = { entry, parsed, magic };
  // Hosts file livestock under plain goods.
  if (item.kind && !(item.kind === "gear" && entry?.kind === "transport")) {
    return { ...found, kind: item.kind, basis: "host", entry: entry?.kind === item.kind ? entry : undefined };
  }
  const byStats = kindFromStats(item, reading);
  if (byStats && byStats.kind !== entry?.kind) {
    return { ...found, ...byStats, basis: "host", entry: entry && typicalEntry(byStats.kind), entryIsForWeight: true };
  }
  const basis = identified ? "host" : "name";
  if (entry && entry.kind !== "gear") return { ...found, ...byStats, kind: entry.kind, basis };
  const food = { ...found, kind: "food", basis: "name", entry: entryById("iron-rations") } as const;
  if (isDaysOfFood(parsed)) return food;
  const likely = entry ? undefined : likelyKind(item, parsed, magic);
  if (likely) return { ...found, kind: likely, basis: "host" };
  const knownMagic = magic || (item.magicIsUnsure ? undefined : item.magic);
  const mayBe = item.category === "container" || identified ? undefined : possibleKind(parsed, knownMagic);
  if (magic && mayBe === "medium-armour") return { ...found, ...armourByWeight(item), basis: "name" };
  if (mayBe === "food" && parsed.days !== null) return { ...food, mayBe: "gear" };
  return {
    ...found,
    kind: "gear",
    basis: entry ? basis : "none",
    mayBe: mayBe ?? (mayBePlain(item, found) ? "gear" : undefined),
  };
}

/** In this order: the item's flags, the GM's name list, what the host knows for certain, the name. */
export function recognise(item: HostItem, flags: ItemFlags, names: NameList): Recognition {
  const { mayBe, ...found } = recogniseAutomatically(item, names.grammar);
  const flagged = entryById(flags.entry);
  const listing = listingFor(item.name, ruleScopeOf(item), names);
  // Choosing plain gear answers the question whether it is magic.
  if ((flags.kind || listing?.kind) === "gear" && mayBePlain(item, found)) found.magic = false;
  if (isKind(flags.kind)) {
    return { ...found, kind: flags.kind, basis: "chosen", entry: flagged ?? found.entry ?? typicalEntry(flags.kind) };
  }
  if (flagged) return { ...found, kind: flagged.kind, basis: "entry", entry: flagged };
  if (!listing) return { ...found, mayBe };
  if (!listing.kind) return { ...found, mayBe, listing };
  return { ...found, kind: listing.kind, basis: "list", entry: found.entry ?? typicalEntry(listing.kind), listing };
}
