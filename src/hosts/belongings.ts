import { type HostItem, type ItemFlags, sameFlags, sameItem } from "../catalog/host-item";
import { makeThing, type Whereabouts } from "../catalog/make-thing";
import type { NameList } from "../catalog/name-list";
import type { Belongings, Spell, Thing } from "../rules/gear/things";
import type { Inventory } from "./inventory";
import { addPurses } from "./purse-things";

/** An item as last read. The rules remember prices by a thing's identity, so an unchanged item keeps its thing. */
interface Reading {
  readonly host: HostItem;
  readonly flags: ItemFlags;
  readonly inventory: Inventory;
  readonly names: NameList;
  readonly where: Whereabouts;
  /** As far as the item alone can tell. */
  readonly thing: Thing;
  /** Its owner's other items may change it: it is packed in "the backpack", or may be in a waterskin. */
  readonly depends: boolean;
  placed?: { readonly where: Whereabouts; readonly thing: Thing };
}

const NO_FLAGS: ItemFlags = {};
const readings = new WeakMap<Item.Implementation, Reading>();

const flagsOf = (item: Item.Implementation): ItemFlags => (item.flags as { burthen?: ItemFlags }).burthen ?? NO_FLAGS;

function readAfresh(id: string, host: HostItem, flags: ItemFlags, inventory: Inventory, names: NameList): Reading {
  const { paths } = inventory;
  const holder = paths.container === null ? flags.packed : host.containerId;
  const where = {
    containerId: typeof holder === "string" && holder !== "" ? holder : null,
    dropped: Boolean(paths.dropped === null ? flags.dropped : host.dropped),
    inWaterskin: false,
  };
  const thing = makeThing(id, host, flags, where, names);
  const drink =
    where.containerId !== null && (thing.kind === "water" || thing.kind === "gear") && thing.basis !== "none";
  return { host, flags: { ...flags }, inventory, names, where, thing, depends: holder === true || drink };
}

function read(item: Item.Implementation, inventory: Inventory, names: NameList): Reading | null {
  const host = inventory.read(item);
  if (!host) return null;
  const flags = flagsOf(item);
  const last = readings.get(item);
  const sameWay = last?.names === names && last.inventory === inventory;
  if (sameWay && sameItem(last.host, host) && sameFlags(last.flags, flags)) return last;
  const reading = readAfresh(item.id ?? "", host, flags, inventory, names);
  readings.set(item, reading);
  return reading;
}

/** What an item's place depends on among its owner's things. */
interface Holders {
  readonly backpackId: string | null;
  readonly waterskinIds: ReadonlySet<string | null>;
}

function holdersAmong(all: readonly Reading[]): Holders {
  const backpack = all.find(({ thing, flags }) => thing.kind === "backpack" && !flags.packed);
  const skins = all.filter(({ thing, host }) => thing.kind === "water" && host.category === "container");
  return { backpackId: backpack?.thing.id ?? null, waterskinIds: new Set(skins.map(({ thing }) => thing.id)) };
}

function place(reading: Reading, { backpackId, waterskinIds }: Holders): Thing {
  const containerId = reading.where.containerId ?? backpackId;
  const inWaterskin = waterskinIds.has(containerId);
  const last = reading.placed ?? reading;
  if (last.where.containerId === containerId && last.where.inWaterskin === inWaterskin) return last.thing;
  const where = { ...reading.where, containerId, inWaterskin };
  reading.placed = { where, thing: makeThing(reading.thing.id, reading.host, reading.flags, where, reading.names) };
  return reading.placed.thing;
}

/** Every physical item of an actor, the coins in its purses and its containers', and its prepared spells. */
export function readBelongings(actor: Actor.Implementation, inventory: Inventory, names: NameList): Belongings {
  const all: Reading[] = [];
  const coins: Thing[] = [];
  const spells: Spell[] = [];
  for (const item of actor.items) {
    const reading = read(item, inventory, names);
    if (reading) {
      all.push(reading);
      if (reading.host.category === "container") addPurses(coins, item, reading.thing.id, inventory);
    } else {
      const spell = inventory.spell(item);
      if (spell) spells.push(spell);
    }
  }
  addPurses(coins, actor, null, inventory);
  const holders = holdersAmong(all);
  const things = all.map((reading) => (reading.depends ? place(reading, holders) : reading.thing));
  return { things: things.concat(coins), spells };
}

/** The flags that a user sets on an item's sheet. */
export type Override = "kind" | "cn" | "burthen";

/** One item, owned or not, or what it would be `without` some of its overrides. */
export function readThing(
  item: Item.Implementation,
  inventory: Inventory,
  names: NameList,
  without: readonly Override[] = [],
): Thing | null {
  let reading = read(item, inventory, names);
  if (!reading) return null;
  if (without.length > 0) {
    const flags = { ...reading.flags };
    for (const key of without) delete flags[key];
    reading = readAfresh(reading.thing.id, reading.host, flags, inventory, names);
  }
  if (!reading.depends) return reading.thing;
  const owned = [...(item.actor?.items ?? [])].map((other) => read(other, inventory, names));
  return place(reading, holdersAmong(owned.filter((other) => other !== null)));
}
