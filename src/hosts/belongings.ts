import { splittableUnits } from "../catalog/count";
import { COIN_WORTH, isDenomination } from "../catalog/entries";
import { type HostItem, type ItemFlags, sameFlags, sameItem } from "../catalog/host-item";
import { type ItemLocation, makeThing } from "../catalog/make-thing";
import type { NameList } from "../catalog/name-list";
import { readCoins } from "../catalog/stored-values";
import { withGearRules } from "../catalog/weight";
import { t } from "../foundry/text";
import { valuesOrDefaults } from "../rules/fields";
import { GEAR_RULES, type GearRules } from "../rules/gear/house-rules";
import { type Belongings, defaultThing, type Spell, type Thing } from "../rules/gear/things";
import { deepEqual, memoize } from "../rules/memoize";
import type { Inventory, Purse } from "./shared/inventory";

type PurseHolder = Actor.Implementation | Item.Implementation;

export const coinName = (denomination: string): string =>
  isDenomination(denomination) ? t(`coin.${denomination}`) : t("coin.other", { denomination });

export function purseThing(purse: Purse, holderId: string | null): Thing | null {
  const { denomination, name = coinName(denomination), path, count: stored, worth } = purse;
  const { value: count, warning } = readCoins(name, stored);
  if (count.equals(0) && !warning) return null;
  return {
    ...defaultThing("coin"),
    id: `purse-${holderId ?? "own"}-${denomination}`,
    name,
    count,
    units: splittableUnits(count),
    worth: worth ?? (isDenomination(denomination) ? COIN_WORTH[denomination] : null),
    containerId: holderId,
    purse: { holderId, path },
    denomination,
    warnings: warning ? [warning] : [],
  };
}

const purseCache = new WeakMap<PurseHolder, Map<string, { purse: Purse; coins: Thing | null }>>();

/** Adds a thing for each purse of an actor (`holderId` null) or a container that is not empty. */
function addPurses(things: Thing[], holder: PurseHolder, holderId: string | null, inventory: Inventory): void {
  for (const purse of inventory.purses(holder)) {
    if (purse.count === 0) continue;
    const known = purseCache.get(holder) ?? new Map();
    let last = known.get(purse.denomination);
    if (!last || !deepEqual(last.purse, purse)) {
      last = { purse, coins: purseThing(purse, holderId) };
      purseCache.set(holder, known.set(purse.denomination, last));
    }
    if (last.coins) things.push(last.coins);
  }
}

/** All that reading an item depends on, besides the item. */
interface ReadContext {
  readonly inventory: Inventory;
  readonly names: NameList;
  readonly rules: GearRules;
}

/** An item as last read. The rules remember prices by a thing's identity, so an unchanged item keeps its thing. */
interface CachedItem {
  readonly host: HostItem;
  readonly flags: ItemFlags;
  readonly reader: ReadContext;
  readonly where: ItemLocation;
  /** As far as the item alone can tell. */
  readonly thing: Thing;
  /** Its owner's other items may change it: it is marked as packed, or may be in a waterskin. */
  readonly depends: boolean;
  /** Every place that it was read in is kept, so that a forecast does not replace the thing that a window shows. */
  placed?: Map<string, Thing>;
}

const NO_FLAGS: ItemFlags = {};
const NO_HOUSE_RULES = valuesOrDefaults(GEAR_RULES);
/** By name list, so that trying another one out does not replace the things that windows hold. */
const readingsWith = memoize((_names: NameList) => new WeakMap<Item.Implementation, CachedItem>());

const flagsOf = (item: Item.Implementation): ItemFlags => (item.flags as { burthen?: ItemFlags }).burthen ?? NO_FLAGS;

/** Whether `uuid` is the actor's own, or that of the base actor whose items it inherits. */
export const isUuidOfActor = (actor: Actor.Implementation | null, uuid: unknown): boolean =>
  actor !== null && (uuid === actor.uuid || uuid === actor.token?.baseActor?.uuid) && uuid !== undefined;

/** A mark that was recorded for another actor has lapsed. One that a macro or the host set names no actor, and holds. */
function isDropped(item: Item.Implementation, host: HostItem, { paths }: Inventory): boolean {
  const { dropped, leftBy } = flagsOf(item);
  return Boolean(paths.dropped === null ? dropped : host.dropped) && (!leftBy || isUuidOfActor(item.actor, leftBy));
}

const thingFrom = (
  id: string,
  host: HostItem,
  flags: ItemFlags,
  where: ItemLocation,
  { inventory, names, rules }: ReadContext,
): Thing => makeThing(id, withGearRules(host, flags, rules, inventory.weighsInCn), flags, where, names);

function readUncached(item: Item.Implementation, host: HostItem, flags: ItemFlags, reader: ReadContext): CachedItem {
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
    host,
    flags: flags === NO_FLAGS ? flags : { ...flags },
    reader,
    where,
    thing,
    depends: packed || drink,
  };
}

function read(item: Item.Implementation, reader: ReadContext): CachedItem | null {
  const { inventory, names, rules } = reader;
  const host = inventory.read(item);
  if (!host) return null;
  const flags = flagsOf(item);
  const last = readingsWith(names).get(item);
  const sameWay = last?.reader.inventory === inventory && last.reader.rules === rules;
  if (sameWay && sameItem(last.host, host) && (flags === last.flags || sameFlags(last.flags, flags))) return last;
  const reading = readUncached(item, host, flags, reader);
  readingsWith(names).set(item, reading);
  return reading;
}

/** What an item's place depends on among its owner's things. */
interface SpecialContainers {
  readonly backpackId: string | null;
  readonly waterskinIds: ReadonlySet<string | null>;
}

const isBackpack = ({ thing, flags }: CachedItem): boolean => thing.kind === "backpack" && !flags.packed;
const isWaterskin = ({ thing, host }: CachedItem): boolean => thing.kind === "water" && host.category === "container";

const holdersAmong = (readings: readonly CachedItem[]): SpecialContainers => ({
  backpackId: readings.find(isBackpack)?.thing.id ?? null,
  waterskinIds: new Set(readings.filter(isWaterskin).map(({ thing }) => thing.id)),
});

/** An actor's items, by id. */
interface ItemCollection {
  has(id: string): boolean;
  values(): Iterable<Item.Implementation>;
}

function placeInContainer(
  reading: CachedItem,
  items: ItemCollection | undefined,
  { backpackId, waterskinIds }: SpecialContainers,
): Thing {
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

/** Every physical item of an actor, the coins in its purses and its containers', and its prepared spells. */
export function readBelongings(
  actor: Actor.Implementation,
  inventory: Inventory,
  names: NameList,
  rules = NO_HOUSE_RULES,
  items: ItemCollection = actor.items,
): Belongings {
  const reader = { inventory, names, rules };
  const all: CachedItem[] = [];
  const coins: Thing[] = [];
  const spells: Spell[] = [];
  for (const item of items.values()) {
    const reading = read(item, reader);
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
  const things = all.map((reading) => (reading.depends ? placeInContainer(reading, items, holders) : reading.thing));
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
    reading = readUncached(item, reading.host, flags, reader);
  }
  if (!reading.depends) return reading.thing;
  const owned = [...(item.actor?.items ?? [])].map((other) => read(other, reader));
  return placeInContainer(reading, item.actor?.items, holdersAmong(owned.filter((other) => other !== null)));
}
