/** What a name that goes by weight might mean all the same. It decides only whether the GM is asked. */

import { isKind, type Kind } from "../rules/gear/kinds";
import type { KindSource } from "../rules/gear/things";
import { type Entry, entryById, typicalEntry } from "./entries";
import type { Grammar, Words } from "./grammar";
import type { HostItem, ItemFlags } from "./host-item";
import { kindFromStats } from "./kind-from-stats";
import { isContainerWord, isFalseFriend } from "./match";
import { entryNamed } from "./name-index";
import { type Listing, listingFor, type NameList, ruleScopeOf } from "./name-list";
import { type ParsedName, prepositionIndex, wholeNameKey } from "./parse-name";
import { type NameReading, readName } from "./read-name";

/** A shorter ending is usually chance, as in "elbow". */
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

/** `magic` is undefined where it is not known. */
function possibleKind(label: ParsedName, magic: boolean | undefined): Kind | undefined {
  const { grammar, noun, qualifiers, asides, days } = label;
  const isGear = (word = ""): boolean => suggestedEntry(word, grammar)?.kind === "gear";
  if (isFalseFriend(label) || isGear(wholeNameKey(label))) return undefined;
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
  /** The entry only lends its weight, and is not what the thing is. */
  readonly entryIsForWeight?: boolean;
  /** The entry whose weight stands in where the host has none. */
  readonly entry: Entry | undefined;
  readonly listing?: Listing;
  readonly label: ParsedName;
  readonly magic: boolean;
}

/** In gold pieces. */
const MAX_COIN_WORTH = 10;

/** Treasure that weighs what a coin does, and is named in the plural or priced like one, is a house currency. */
const isHouseCurrency = ({ category, weight, worth = 0 }: HostItem, { plural }: ParsedName): boolean =>
  category === "small-treasure" && weight === 1 && worth <= MAX_COIN_WORTH && (plural || worth > 0);

function likelyKind(item: HostItem, label: ParsedName, magic: boolean): Kind | undefined {
  if (item.likely === "food") return isFalseFriend(label) ? undefined : "food";
  return item.likely ?? (!magic && isHouseCurrency(item, label) ? "coin" : undefined);
}

/** The entry that the name gives, unless the host knows better. */
function acceptedEntry(item: HostItem, { entry, label, magic }: NameReading): Entry | undefined {
  if (!entry || entry.kind === "transport") return entry;
  // A bag that the host makes weightless has no use for the backpack's allowance, and should not pay for it.
  if (item.weightless && (entry.kind === "backpack" || entry.kind === "magic-1")) return undefined;
  const isRough = entry.sundry && (entry.kind === "gear" || entry.kind === "jewellery");
  return isRough && likelyKind(item, label, magic) ? undefined : entry;
}

/** "Smoked fish (2 days)". */
const isDaysOfFood = ({ days, noun, grammar }: ParsedName): boolean =>
  days !== null && noun.some((word) => entryNamed(word, grammar)?.id === "foodstuff");

/** The host's word first, then the name. */
function recogniseAutomatically(item: HostItem, grammar: Grammar): Recognition {
  const reading = readName(item, grammar);
  const { label, magic, byIdentifier: identified } = reading;
  const entry = acceptedEntry(item, reading);
  const found = { entry, label, magic };
  // Hosts file livestock under plain goods.
  if (item.kind && !(item.kind === "gear" && entry?.kind === "transport")) {
    return { ...found, kind: item.kind, basis: "host", entry: entry?.kind === item.kind ? entry : undefined };
  }
  const verdict = kindFromStats(item, reading);
  if (verdict && verdict.kind !== entry?.kind) {
    return { ...found, ...verdict, basis: "host", entry: entry && typicalEntry(verdict.kind), entryIsForWeight: true };
  }
  const basis = identified ? "host" : "name";
  if (entry && entry.kind !== "gear") return { ...found, ...verdict, kind: entry.kind, basis };
  const food = { ...found, kind: "food", basis: "name", entry: entryById("iron-rations") } as const;
  if (isDaysOfFood(label)) return food;
  const likely = entry ? undefined : likelyKind(item, label, magic);
  if (likely) return { ...found, kind: likely, basis: "host" };
  const mayBe = item.category === "container" || identified ? undefined : possibleKind(label, magic || item.magic);
  if (mayBe === "food" && label.days !== null) return { ...food, mayBe: "gear" };
  return { ...found, kind: "gear", basis: entry ? basis : "none", mayBe };
}

/** In this order: the item's flags, the GM's name list, what the host knows for certain, the name. */
export function recognise(item: HostItem, flags: ItemFlags, names: NameList): Recognition {
  const { mayBe, ...found } = recogniseAutomatically(item, names.grammar);
  const flagged = entryById(flags.entry);
  if (isKind(flags.kind)) {
    return { ...found, kind: flags.kind, basis: "chosen", entry: flagged ?? found.entry ?? typicalEntry(flags.kind) };
  }
  if (flagged) return { ...found, kind: flagged.kind, basis: "entry", entry: flagged };
  const listing = listingFor(item.name, ruleScopeOf(item), names);
  if (!listing) return { ...found, mayBe };
  if (!listing.kind) return { ...found, mayBe, listing };
  return { ...found, kind: listing.kind, basis: "list", entry: found.entry ?? typicalEntry(listing.kind), listing };
}
