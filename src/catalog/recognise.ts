import { isKind, type Kind } from "../rules/gear/kinds";
import type { Basis } from "../rules/gear/things";
import { type Entry, entryById, typicalEntry } from "./entries";
import type { Grammar } from "./grammar";
import type { HostItem, ItemFlags } from "./host-item";
import type { Label } from "./label";
import { isFalseFriend } from "./match";
import { type Listing, listingFor, type NameList, scopeOf } from "./name-list";
import { readName } from "./read-name";

export interface Recognition {
  readonly kind: Kind;
  readonly basis: Basis;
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

/** The host's word first, then the name. */
function unaided(item: HostItem, grammar: Grammar): Recognition {
  const { entry, label, magic, identified } = readName(item, grammar);
  if (item.kind) {
    return { kind: item.kind, basis: "host", entry: entry?.kind === item.kind ? entry : undefined, label, magic };
  }
  // A bag that the host makes weightless has no use for the backpack's allowance, and should not pay for it.
  if (!entry || (item.weightless && (entry.kind === "backpack" || entry.kind === "magic-1"))) {
    const likely = likelyKind(item, label, magic);
    return { kind: likely ?? "gear", basis: likely ? "host" : "none", entry: undefined, label, magic };
  }
  return { kind: entry.kind, basis: identified ? "host" : "name", entry, label, magic };
}

/** In this order: the item's flags, the GM's name list, what the host knows for certain, the name. */
export function recognise(item: HostItem, flags: ItemFlags, names: NameList): Recognition {
  const found = unaided(item, names.grammar);
  const flagged = entryById(flags.entry);
  if (isKind(flags.kind)) {
    return { ...found, kind: flags.kind, basis: "chosen", entry: flagged ?? found.entry ?? typicalEntry(flags.kind) };
  }
  if (flagged) return { ...found, kind: flagged.kind, basis: "entry", entry: flagged };
  const listing = listingFor(item.name, scopeOf(item), names);
  if (!listing) return found;
  if (!listing.kind) return { ...found, listing };
  return { ...found, kind: listing.kind, basis: "list", entry: found.entry ?? typicalEntry(listing.kind), listing };
}
