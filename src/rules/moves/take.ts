/** The first half of a transfer: what leaves the giver. */

import { isHaul } from "../gear/haul";
import type { PlacedThing } from "../gear/nesting";
import { isMovable, type Thing } from "../gear/things";
import { type DraftStack, type InventoryDraft, setPath } from "./draft";
import { type ExistingStack, type ItemSource, type NewStack, type PlanContext, PlanRefusal } from "./move";

/** Something on its way. */
export interface Parcel {
  /** As it was. For what never was an item, the id is blank. */
  readonly stack: DraftStack;
  /** Null for a whole item that stays with its owner, and so keeps its id. */
  readonly source: ItemSource | null;
  readonly newId?: string | undefined;
  /** What the quantity is to be. Null for a whole item that cannot be stacked, whose data says. */
  readonly amount: number | null;
  readonly mergeKey: string | null;
  readonly isPart: boolean;
  readonly isCoin: boolean;
  /** Money that is out of its purse. */
  readonly wantsPurse: boolean;
  readonly isHaul: boolean;
  readonly isKept: boolean;
  /** It was on the ground, and had been equipped until then. */
  readonly wasWorn: boolean;
  readonly contents: readonly { readonly stack: DraftStack; readonly source: ItemSource }[];
}

export function newParcel(
  made: NewStack,
  { newItemSource: make }: PlanContext,
  holderId: string | null = null,
  down = false,
): Parcel {
  const { name, units, kind, denomination } = made;
  return {
    stack: {
      id: "",
      name,
      kind,
      container: holderId,
      isSetDown: down,
      equipped: false,
      hasSeveral: true,
      originId: holderId ?? "",
      mergeKey: () => denomination,
      equipRule: () => null,
    },
    source: make(made),
    newId: made.newId,
    amount: units,
    mergeKey: denomination,
    isPart: holderId !== null,
    isCoin: kind === "coin",
    wantsPurse: denomination !== null,
    isHaul: false,
    isKept: false,
    wasWorn: false,
    contents: [],
  };
}

/** The place of a stack that is still as the asker saw it. */
export function requireUnchanged(shelf: InventoryDraft, { id, name, had, wasHaul }: ExistingStack): PlacedThing {
  const place = shelf.places.get(id);
  const isRemarked = wasHaul !== undefined && wasHaul !== place?.thing.haul;
  if (place?.thing.units !== had || isRemarked) throw new PlanRefusal("refusal.stale", { name });
  return place;
}

function requireCount(
  shelf: InventoryDraft,
  id: string | null,
  path: string | null,
  { name }: Thing,
): [string, number] {
  const count = path === null ? null : shelf.holding.countAt(id, path);
  if (path === null || count === null) throw new PlanRefusal("move.uncountable", { name });
  return [path, count];
}

/** Its coins go with a container. Counting them out first makes an edit to them as plain as one to any purse. */
function removeWhole(shelf: InventoryDraft, stack: DraftStack): ItemSource {
  const source = shelf.holding.sourceOf(stack.id);
  for (const { path } of shelf.holding.pursesOf(stack.id)) {
    const left = shelf.count(stack.id, path);
    if (left !== shelf.holding.countAt(stack.id, path)) setPath(source, path, left);
    const coins = left && shelf.holding.things.find(({ purse }) => purse?.holderId === stack.id && purse.path === path);
    if (coins) shelf.add({ id: stack.id, name: coins.name }, path, -left);
  }
  shelf.remove(stack);
  return source;
}

/** What is used up spills its contents, and what was set down by itself lies somewhere else. */
function removeContents(shelf: InventoryDraft, container: DraftStack, spills: boolean): Parcel["contents"] {
  const going = new Set<string | null>([container.id]);
  return shelf.contentsOf(container.id).flatMap((stack) => {
    if (!going.has(stack.container)) return [];
    if (spills || shelf.stayingIds.has(stack.id) || shelf.places.get(stack.id)?.thing.dropped) {
      shelf.putIn(stack, null);
      return [];
    }
    going.add(stack.id);
    const { quantity } = shelf.layout;
    const left = quantity && shelf.unitsTaken.has(stack.id) ? shelf.count(stack.id, quantity) : null;
    const source = removeWhole(shelf, stack);
    if (quantity && left !== null) setPath(source, quantity, left);
    return { stack, source };
  });
}

/** `fate` is whether it stays with its owner, goes to another, or is used up. */
export function take(
  shelf: InventoryDraft,
  from: ExistingStack,
  fate: "stays" | "goes" | "ends",
  snapshot: PlanContext,
): Parcel {
  const place = requireUnchanged(shelf, from);
  const { thing } = place;
  const { id, name, purse, kind, worth, denomination } = thing;
  const { units } = from;
  if (!isMovable(thing)) throw new PlanRefusal(fate === "stays" ? "refusal.immovable" : "move.immovable", { name });
  const left = thing.units - (shelf.unitsTaken.get(id) ?? 0);
  if (!Number.isInteger(units) || units < 1 || units > left)
    throw new PlanRefusal("move.tooMany", { name, count: units, most: left });
  shelf.unitsTaken.set(id, thing.units - left + units);
  const isAll = units === thing.units;

  if (purse) {
    const [path, count] = requireCount(shelf, purse.holderId, purse.path, thing);
    const amount = isAll ? count : units;
    shelf.add({ id: purse.holderId, name }, path, -amount);
    const coins = { name, kind, units: amount, worth: worth ?? 0, denomination };
    const isDown = shelf.stacks.get(purse.holderId ?? "")?.isSetDown;
    return { ...newParcel(coins, snapshot, purse.holderId, isDown), isHaul: isHaul(place) };
  }

  const stack = shelf.stacks.get(id);
  if (!stack) throw new PlanRefusal("refusal.stale", { name });
  const mergeKey = shelf.holding.mergeKeyOf(thing);
  const { quantity } = shelf.layout;
  const parcel = {
    stack,
    mergeKey,
    amount: isAll ? (mergeKey === null || !quantity ? null : shelf.holding.countAt(id, quantity)) : units,
    isPart: !isAll,
    isCoin: kind === "coin",
    wantsPurse: Boolean(shelf.flag(id, "purse")),
    isHaul: thing.haul,
    isKept: thing.keep,
    wasWorn: stack.isSetDown && Boolean(shelf.flag(id, "wasWorn")),
    contents: [],
  };
  if (isAll && fate === "stays") {
    shelf.stayingIds.add(id);
    return { ...parcel, source: null };
  }
  if (!isAll) shelf.add(stack, requireCount(shelf, id, quantity, thing)[0], -units);
  if (units < left) return { ...parcel, source: shelf.holding.sourceOf(id) };
  const contents = removeContents(shelf, stack, fate !== "goes" || from.emptied === true);
  return { ...parcel, contents, source: removeWhole(shelf, stack) };
}
