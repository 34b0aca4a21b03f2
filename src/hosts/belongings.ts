import { type HostItem, type ItemFlags, sameFlags, sameItem } from "../catalog/host-item";
import { type ItemLocation, makeThing } from "../catalog/make-thing";
import type { NameList } from "../catalog/name-list";
import { withGearRules } from "../catalog/weight";
import { valuesOf } from "../rules/fields";
import { GEAR_RULES, type GearRules } from "../rules/gear/house-rules";
import type { Belongings, Spell, Thing } from "../rules/gear/things";
import { remembered, rememberedFrom } from "../rules/remembered";
import type { Inventory } from "./inventory";
import { addPurses } from "./purse-things";

/** All that reading an item depends on, besides the item. */
interface Reader {
  readonly inventory: Inventory;
  readonly names: NameList;
  readonly rules: GearRules;
}

/** An item as last read. The rules remember prices by a thing's identity, so an unchanged item keeps its thing. */
interface Reading {
  readonly item: Item.Implementation;
  readonly host: HostItem;
  readonly flags: ItemFlags;
  readonly reader: Reader;
  readonly where: ItemLocation;
  /** As far as the item alone can tell. */
  readonly thing: Thing;
  /** Its owner's other items may change it: it is marked as packed, or may be in a waterskin. */
  readonly depends: boolean;
  /** Every place that it was read in is kept, so that a forecast does not replace the thing that a window shows. */
  placed?: Map<string, Thing>;
}

const NO_FLAGS: ItemFlags = {};
const NO_HOUSE_RULES = valuesOf(GEAR_RULES);
/** By name list, so that trying another one out does not replace the things that windows hold. */
const readingsWith = remembered((_names: NameList) => new WeakMap<Item.Implementation, Reading>());

const flagsOf = (item: Item.Implementation): ItemFlags => (item.flags as { burthen?: ItemFlags }).burthen ?? NO_FLAGS;

/** Whether `uuid` is the actor's own, or that of the base actor whose items it inherits. */
export const isLeftBy = (actor: Actor.Implementation | null, uuid: unknown): boolean =>
  actor !== null && (uuid === actor.uuid || uuid === actor.token?.baseActor?.uuid) && uuid !== undefined;

/** A mark that was recorded for another actor has lapsed. One that a macro or the host set names no actor, and holds. */
function isDropped(item: Item.Implementation, host: HostItem, { paths }: Inventory): boolean {
  const { dropped, leftBy } = flagsOf(item);
  return Boolean(paths.dropped === null ? dropped : host.dropped) && (!leftBy || isLeftBy(item.actor, leftBy));
}

const thingFrom = (
  id: string,
  host: HostItem,
  flags: ItemFlags,
  where: ItemLocation,
  { inventory, names, rules }: Reader,
): Thing => makeThing(id, withGearRules(host, flags, rules, inventory.weighsInCn), flags, where, names);

function readAfresh(item: Item.Implementation, host: HostItem, flags: ItemFlags, reader: Reader): Reading {
  const { inventory } = reader;
  const { paths } = inventory;
  const holder = paths.container === null ? flags.packed : host.containerId;
  const where = {
    containerId: typeof holder === "string" && holder !== "" ? holder : null,
    dropped: isDropped(item, host, inventory),
    inWaterskin: false,
  };
  const thing = thingFrom(item.id ?? "", host, flags, where, reader);
  const drink =
    where.containerId !== null && (thing.kind === "water" || thing.kind === "gear") && thing.basis !== "none";
  const packed = paths.container === null && (holder === true || where.containerId !== null);
  return {
    item,
    host,
    flags: flags === NO_FLAGS ? flags : { ...flags },
    reader,
    where,
    thing,
    depends: packed || drink,
  };
}

/** `likely` is a guess at the item's last reading, which saves looking that up. */
function read(item: Item.Implementation, reader: Reader, likely?: Reading): Reading | null {
  const { inventory, names, rules } = reader;
  const host = inventory.read(item);
  if (!host) return null;
  const flags = flagsOf(item);
  const last = likely?.item === item && likely.reader.names === names ? likely : readingsWith(names).get(item);
  const sameWay = last?.reader.inventory === inventory && last.reader.rules === rules;
  if (sameWay && sameItem(last.host, host) && (flags === last.flags || sameFlags(last.flags, flags))) return last;
  const reading = readAfresh(item, host, flags, reader);
  readingsWith(names).set(item, reading);
  return reading;
}

/** What an item's place depends on among its owner's things. */
interface Holders {
  readonly backpackId: string | null;
  readonly waterskinIds: ReadonlySet<string | null>;
}

const isBackpack = ({ thing, flags }: Reading): boolean => thing.kind === "backpack" && !flags.packed;
const isWaterskin = ({ thing, host }: Reading): boolean => thing.kind === "water" && host.category === "container";

const holdersAmong = rememberedFrom(
  (reading: Reading) => isBackpack(reading) || isWaterskin(reading),
  (holders): Holders => ({
    backpackId: holders.find(isBackpack)?.thing.id ?? null,
    waterskinIds: new Set(holders.filter(isWaterskin).map(({ thing }) => thing.id)),
  }),
);

/** An actor's items, by id. */
export interface Items {
  has(id: string): boolean;
  values(): Iterable<Item.Implementation>;
}

function place(reading: Reading, items: Items | undefined, { backpackId, waterskinIds }: Holders): Thing {
  const named = reading.where.containerId;
  // Nothing clears the module's own mark when a backpack is deleted, or the item goes to somebody else.
  const lapsed = named !== null && reading.reader.inventory.paths.container === null && !items?.has(named);
  const containerId = lapsed ? null : (named ?? backpackId);
  const inWaterskin = waterskinIds.has(containerId);
  if (containerId === named && !inWaterskin) return reading.thing;
  const [key, where] = [`${containerId} ${inWaterskin}`, { ...reading.where, containerId, inWaterskin }];
  reading.placed ??= new Map();
  const { host, flags, reader, placed } = reading;
  const thing = placed.get(key) ?? thingFrom(reading.thing.id, host, flags, where, reader);
  placed.set(key, thing);
  return thing;
}

let lastRead: readonly Reading[] = [];

/** Every physical item of an actor, the coins in its purses and its containers', and its prepared spells. */
export function readBelongings(
  actor: Actor.Implementation,
  inventory: Inventory,
  names: NameList,
  rules = NO_HOUSE_RULES,
  items: Items = actor.items,
): Belongings {
  const reader = { inventory, names, rules };
  const all: Reading[] = [];
  const coins: Thing[] = [];
  const spells: Spell[] = [];
  for (const item of items.values()) {
    const reading = read(item, reader, lastRead[all.length]);
    if (reading) {
      all.push(reading);
      if (reading.host.category === "container") addPurses(coins, item, reading.thing.id, inventory);
    } else {
      const spell = inventory.spell(item);
      if (spell) spells.push(spell);
    }
  }
  lastRead = all;
  addPurses(coins, actor, null, inventory);
  const holders = holdersAmong(all);
  const things = all.map((reading) => (reading.depends ? place(reading, items, holders) : reading.thing));
  return { things: coins.length > 0 ? things.concat(coins) : things, spells };
}

/** The flags that a user sets on an item's sheet. */
export type Override = "kind" | "cn" | "burthen" | "slots" | "capacity" | "weightless" | "keep";

/** One item, owned or not, or what it would be `without` some of its overrides. */
export function readThing(
  item: Item.Implementation,
  inventory: Inventory,
  names: NameList,
  without: readonly Override[] = [],
  rules = NO_HOUSE_RULES,
): Thing | null {
  const reader = { inventory, names, rules };
  let reading = read(item, reader);
  if (!reading) return null;
  if (without.length > 0) {
    const flags = { ...reading.flags };
    for (const key of without) delete flags[key];
    reading = readAfresh(item, reading.host, flags, reader);
  }
  if (!reading.depends) return reading.thing;
  const owned = [...(item.actor?.items ?? [])].map((other) => read(other, reader));
  return place(reading, item.actor?.items, holdersAmong(owned.filter((other) => other !== null)));
}
