import { isKind, type Kind } from "../rules/gear/kinds";
import type { Basis } from "../rules/gear/things";
import { type Entry, entryById, typicalEntry } from "./entries";
import { verdictOn } from "./evidence";
import type { Grammar } from "./grammar";
import type { HostItem, ItemFlags } from "./host-item";
import type { Label } from "./label";
import { isFalseFriend } from "./match";
import { entryNamed } from "./name-index";
import { type Listing, listingFor, type NameList, scopeOf } from "./name-list";
import { type NameReading, readName } from "./read-name";
import { resemblance } from "./resemblance";

export interface Recognition {
  readonly kind: Kind;
  readonly basis: Basis;
  readonly mayBe?: Kind | undefined;
  /** The entry only lends its weight, and is not what the thing is. */
  readonly standsIn?: boolean;
  /** The entry whose weight stands in where the host has none. */
  readonly entry: Entry | undefined;
  readonly listing?: Listing;
  readonly label: Label;
  readonly magic: boolean;
}

/** In gold pieces. */
const DEAREST_COIN = 10;

/** Treasure that weighs what a coin does, and is named in the plural or priced like one, is a house currency. */
const isHouseCurrency = ({ category, weight, worth = 0 }: HostItem, { plural }: Label): boolean =>
  category === "small-treasure" && weight === 1 && worth <= DEAREST_COIN && (plural || worth > 0);

function likelyKind(item: HostItem, label: Label, magic: boolean): Kind | undefined {
  if (item.likely === "food") return isFalseFriend(label) ? undefined : "food";
  return item.likely ?? (!magic && isHouseCurrency(item, label) ? "coin" : undefined);
}

/** The entry that the name gives, unless the host knows better. */
function believedEntry(item: HostItem, { entry, label, magic }: NameReading): Entry | undefined {
  if (!entry || entry.kind === "transport") return entry;
  // A bag that the host makes weightless has no use for the backpack's allowance, and should not pay for it.
  if (item.weightless && (entry.kind === "backpack" || entry.kind === "magic-1")) return undefined;
  const isRough = entry.sundry && (entry.kind === "gear" || entry.kind === "jewellery");
  return isRough && likelyKind(item, label, magic) ? undefined : entry;
}

/** "Smoked fish (2 days)". */
const isDaysOfFood = ({ days, noun, grammar }: Label): boolean =>
  days !== null && noun.some((word) => entryNamed(word, grammar)?.id === "foodstuff");

/** The host's word first, then the name. */
function unaided(item: HostItem, grammar: Grammar): Recognition {
  const reading = readName(item, grammar);
  const { label, magic, identified } = reading;
  const entry = believedEntry(item, reading);
  const found = { entry, label, magic };
  // Hosts file livestock under plain goods.
  if (item.kind && !(item.kind === "gear" && entry?.kind === "transport")) {
    return { ...found, kind: item.kind, basis: "host", entry: entry?.kind === item.kind ? entry : undefined };
  }
  const verdict = verdictOn(item, reading);
  if (verdict && verdict.kind !== entry?.kind) {
    return { ...found, ...verdict, basis: "host", entry: entry && typicalEntry(verdict.kind), standsIn: true };
  }
  const basis = identified ? "host" : "name";
  if (entry && entry.kind !== "gear") return { ...found, ...verdict, kind: entry.kind, basis };
  const food = { ...found, kind: "food", basis: "name", entry: entryById("iron-rations") } as const;
  if (isDaysOfFood(label)) return food;
  const likely = entry ? undefined : likelyKind(item, label, magic);
  if (likely) return { ...found, kind: likely, basis: "host" };
  const mayBe = item.category === "container" || identified ? undefined : resemblance(label, magic || item.magic);
  if (mayBe === "food" && label.days !== null) return { ...food, mayBe: "gear" };
  return { ...found, kind: "gear", basis: entry ? basis : "none", mayBe };
}

/** In this order: the item's flags, the GM's name list, what the host knows for certain, the name. */
export function recognise(item: HostItem, flags: ItemFlags, names: NameList): Recognition {
  const { mayBe, ...found } = unaided(item, names.grammar);
  const flagged = entryById(flags.entry);
  if (isKind(flags.kind)) {
    return { ...found, kind: flags.kind, basis: "chosen", entry: flagged ?? found.entry ?? typicalEntry(flags.kind) };
  }
  if (flagged) return { ...found, kind: flagged.kind, basis: "entry", entry: flagged };
  const listing = listingFor(item.name, scopeOf(item), names);
  if (!listing) return { ...found, mayBe };
  if (!listing.kind) return { ...found, mayBe, listing };
  return { ...found, kind: listing.kind, basis: "list", entry: found.entry ?? typicalEntry(listing.kind), listing };
}
