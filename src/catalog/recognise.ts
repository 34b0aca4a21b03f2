import { isKind, type Kind } from "../rules/gear/kinds";
import type { Basis } from "../rules/gear/things";
import { type Entry, entryById, typicalEntry } from "./entries";
import type { HostItem, ItemFlags } from "./host-item";
import { type Label, readLabel } from "./label";
import { matchLabel } from "./match";
import { type Listing, listingFor, type NameList } from "./name-list";
import { letters } from "./words";

export interface Recognition {
  readonly kind: Kind;
  readonly basis: Basis;
  /** The entry whose weight stands in where the host has none. */
  readonly entry: Entry | undefined;
  readonly listing?: Listing;
  readonly label: Label;
  readonly magic: boolean;
}

const MAGIC_WORDS = ["magic", "magical", "enchanted"];

function soundsMagic({ bonus, noun }: Label): boolean {
  return bonus !== "" || (MAGIC_WORDS.includes(noun[0] ?? "") && noun[1] !== "user");
}

/** The host's word first, then the name. */
function unaided(item: HostItem): Recognition {
  const label = readLabel(item.name);
  const magic = !item.unidentified && (item.magic ?? soundsMagic(label));
  const hints = { category: item.category, magic };
  // An identifier made from the present name says the same with the commas and brackets lost.
  const known = item.identifier && letters(item.identifier) !== letters(item.name) && readLabel(item.identifier);
  const identified = known ? matchLabel(known, hints) : undefined;
  const entry = identified ?? matchLabel(label, hints);

  if (item.kind) {
    return { kind: item.kind, basis: "host", entry: entry?.kind === item.kind ? entry : undefined, label, magic };
  }
  // A bag that makes its contents weightless has no use for the backpack's allowance, and should not pay for it.
  if (!entry || (entry.kind === "backpack" && item.weightless)) {
    return { kind: item.likely ?? "gear", basis: item.likely ? "host" : "none", entry: undefined, label, magic };
  }
  if (!(known && identified)) return { kind: entry.kind, basis: "name", entry, label, magic };
  const measured = { ...label, feet: label.feet ?? known.feet, pints: label.pints ?? known.pints };
  return { kind: entry.kind, basis: "host", entry, label: measured, magic };
}

/** In this order: the item's flags, the GM's name list, what the host knows for certain, the name. */
export function recognise(item: HostItem, flags: ItemFlags, names: NameList): Recognition {
  const found = unaided(item);
  const flagged = entryById(flags.entry);
  if (isKind(flags.kind)) {
    return { ...found, kind: flags.kind, basis: "chosen", entry: flagged ?? found.entry ?? typicalEntry(flags.kind) };
  }
  if (flagged) return { ...found, kind: flagged.kind, basis: "entry", entry: flagged };
  const listing = listingFor(item.name, names);
  if (!listing) return found;
  return { ...found, kind: listing.kind, basis: "list", entry: found.entry ?? typicalEntry(listing.kind), listing };
}
