/** Putting things on, and remembering what was worn while it lies on the ground. */

import { KINDS, type Kind } from "../gear/kinds";
import type { DraftStack, InventoryDraft } from "./draft";
import {
  type Destination,
  flagKeyPath,
  GROUND_FLAGS,
  type ItemSource,
  type PlanContext,
  PlanRefusal,
  WORN_FLAGS,
} from "./move";
import type { Parcel } from "./take";

const BODY_ARMOUR: readonly Kind[] = ["light-armour", "medium-armour", "heavy-armour"];
const OTHER_WORN: readonly Kind[] = ["shield", "helmet", "hat", "cloak", "cold-clothes", "ring", "jewellery"];

/** Worn on the body, so one piece at a time. Weapons, ammunition and lights are equipped as a whole stack. */
export const isWornKind = (kind: Kind): boolean =>
  KINDS[kind].oneWorn === true || BODY_ARMOUR.includes(kind) || OTHER_WORN.includes(kind);

/** With two suits or two shields on, some systems count whichever comes first, and others add both to AC. */
const cannotWearBoth = (a: Kind, b: Kind): boolean =>
  a === "shield" ? b === a : BODY_ARMOUR.includes(a) && BODY_ARMOUR.includes(b);

const otherEquipped = (shelf: InventoryDraft, { id }: DraftStack): DraftStack[] =>
  [...shelf.stacks.values()].filter((other) => other.equipped && !other.isSetDown && other.id !== id);

/** Equips it, and takes off whatever is in its way. */
export function wear(shelf: InventoryDraft, stack: DraftStack): void {
  const wearing = stack.equipRule();
  if (!wearing) throw new PlanRefusal("move.notWearable", { name: stack.name });
  for (const other of otherEquipped(shelf, stack)) {
    const inTheWay = wearing.needs ? other.equipRule() : null;
    if (cannotWearBoth(stack.kind, other.kind)) shelf.unequip(other);
    else if (inTheWay && inTheWay.fills === wearing.needs) {
      if (inTheWay.makesRoom) shelf.set(other, inTheWay.makesRoom.path, inTheWay.makesRoom.value);
      else shelf.unequip(other);
    }
  }
  shelf.equip(stack);
}

/** Unequips what is being set down. The mark keeps the stored value, which on a mapped system may be a word. */
function rememberWorn(shelf: InventoryDraft, stack: DraftStack): void {
  const { equipped } = shelf.layout;
  if (!equipped || (stack.isSetDown && !stack.equipped)) return;
  const rivals = [...shelf.places.values()].flatMap(({ thing }) =>
    stack.equipped && thing.equipped && thing.id !== stack.id && cannotWearBoth(stack.kind, thing.kind) ? thing.id : [],
  );
  shelf.set(stack, flagKeyPath("wasWorn"), stack.equipped ? shelf.get(stack.id, equipped) : undefined);
  shelf.set(stack, flagKeyPath("wornWith"), rivals.join(" ") || undefined);
  shelf.unequip(stack);
}

/** Equips it if it was equipped when it was set down, unless another suit or shield has been put on since. */
function wearAgain(shelf: InventoryDraft, stack: DraftStack): void {
  const stored = shelf.flag(stack.id, "wasWorn");
  if (!stored) return;
  const wornWith = String(shelf.flag(stack.id, "wornWith") ?? "").split(" ");
  const isReplacement = ({ id, kind }: DraftStack) => cannotWearBoth(stack.kind, kind) && !wornWith.includes(id);
  if (!otherEquipped(shelf, stack).some(isReplacement)) shelf.equip(stack, stored);
}

/** `stays` is whether the taker is the giver. */
interface Arrival extends Destination {
  readonly parcel: Parcel;
  readonly stays: boolean;
}

function containerFor(shelf: InventoryDraft, { parcel, stays, container, ground }: Arrival): string | null {
  const { stack } = parcel;
  if (container === undefined) {
    const present = stays ? shelf.stacks.get(stack.container ?? "") : undefined;
    // Coins are not set down in the purse that they left, and what is picked up leaves a container that lies there.
    return !present || (ground && !stack.id) || (ground === null && present.isSetDown) ? null : present.id;
  }
  if (container === null) return null;
  const target = shelf.stacks.get(container);
  if (!target) throw new PlanRefusal("move.noContainer", { name: stack.name });
  if (!shelf.holding.canHold(container)) throw new PlanRefusal("refusal.notContainer", { name: target.name });
  if (stays && [stack, ...shelf.contentsOf(stack.id)].includes(target))
    throw new PlanRefusal("move.insideItself", { name: stack.name });
  return container;
}

/** Spare cloaks stay apart from the one that is worn. Arrows rejoin their stack, equipped or not, unless asked otherwise. */
function matchesWornState({ parcel, equipped }: Arrival, other: DraftStack): boolean {
  if (!isWornKind(other.kind)) return equipped === undefined || equipped === other.equipped;
  return !equipped && other.equipped === (equipped ?? parcel.wasWorn);
}

/** Puts it into a purse or a like stack, if there is one that it belongs in. */
function mergeIntoExisting(shelf: InventoryDraft, arrival: Arrival, container: string | null): boolean {
  const { parcel, stays, ground, haul = parcel.isHaul } = arrival;
  const { stack, mergeKey, amount, isCoin, wantsPurse } = parcel;
  const { quantity } = shelf.layout;
  const isDown = ground === undefined ? stays && stack.isSetDown : ground !== null;
  if (mergeKey === null || amount === null || isDown) return false;

  function into(id: string | null, name: string, path: string | null | undefined): boolean {
    if (!path || amount === null || shelf.count(id, path) === null) return false;
    shelf.add({ id, name }, path, amount);
    return true;
  }
  function intoStack(fits: (other: DraftStack) => boolean): boolean {
    const joined = [...shelf.stacks.values()].find(
      (other) =>
        other.id !== stack.id &&
        !other.isSetDown &&
        other.container === container &&
        fits(other) &&
        matchesWornState(arrival, other) &&
        (shelf.flag(other.id, "haul") === true) === haul &&
        other.mergeKey() === mergeKey &&
        into(other.id, other.name, quantity),
    );
    if (joined && stays && parcel.isKept) shelf.set(joined, flagKeyPath("keep"), true);
    return joined !== undefined;
  }
  // The coins in a container of the haul are the party's.
  const purseOf = (id: string | null) =>
    id !== null && shelf.flag(id, "haul")
      ? undefined
      : shelf.holding.pursesOf(id).find(({ denomination }) => denomination === mergeKey)?.path;

  if (stack.originId && intoStack((other) => other.originId === stack.originId)) return true;
  // Beyond that, the haul joins nothing until it is settled.
  if (haul) return false;
  // Coins that are picked up go back to the purse that they came from, wherever that now is.
  const goesBack = ground === null && arrival.container === undefined;
  const origin = shelf.stacks.get(stack.originId);
  const holder = goesBack && origin && !origin.isSetDown && purseOf(origin.id) ? origin.id : container;
  const isNew = !stays || wantsPurse || parcel.isHaul;
  if (isNew && into(holder, stack.name, purseOf(holder))) return true;
  const mingles = isCoin ? isNew || container !== stack.container : !stays;
  const isLike = (other: DraftStack) => isCoin || other.hasSeveral || stack.hasSeveral;
  return mingles && intoStack((other) => !other.equipped && isLike(other));
}

function setGroundFlags(shelf: InventoryDraft, stack: DraftStack, ground: Destination["ground"]): void {
  const { dropped, notDroppedValue: carried } = shelf.layout;
  const marks = { leftAt: ground?.sceneName, leftIn: ground?.sceneId, leftBy: ground ? shelf.actor : undefined };
  if (ground || shelf.get(stack.id, dropped)) shelf.set(stack, dropped, ground ? true : carried);
  for (const key of GROUND_FLAGS) shelf.set(stack, flagKeyPath(key), marks[key]);
}

function setDown(shelf: InventoryDraft, stack: DraftStack): void {
  for (const inner of [stack, ...shelf.contentsOf(stack.id)]) {
    rememberWorn(shelf, inner);
    inner.isSetDown = true;
  }
}

/** What is in it comes too, except for what was set down by itself. */
function pickUp(shelf: InventoryDraft, stack: DraftStack, wearsAgain: boolean): void {
  const lifted = new Set<string | null>();
  for (const inner of [stack, ...shelf.contentsOf(stack.id)]) {
    if (inner !== stack && (!lifted.has(inner.container) || shelf.places.get(inner.id)?.thing.dropped)) continue;
    lifted.add(inner.id);
    if (inner.isSetDown && (inner !== stack || wearsAgain)) wearAgain(shelf, inner);
    inner.isSetDown = false;
    shelf.clearFlags(inner, WORN_FLAGS);
  }
  const hasKin = [...shelf.stacks.values()].some((other) => other !== stack && other.originId === stack.originId);
  if (!hasKin) shelf.clearFlags(stack, ["splitFrom"]);
}

/** Makes a new item. To a new owner it is not equipped, attuned or set down. */
function createItem(
  shelf: InventoryDraft,
  { stack, source }: { stack: DraftStack; source: ItemSource },
  stays: boolean,
  id: string,
): DraftStack {
  const made = { ...stack, id, container: null, down: stays && stack.isSetDown };
  const { attuned } = shelf.layout;
  shelf.create(id, stack.name, source);
  if (stays) return made;
  shelf.unequip(made);
  shelf.clearFlags(made, WORN_FLAGS);
  if (attuned && shelf.get(id, attuned)) shelf.set(made, attuned, false);
  setGroundFlags(shelf, made, null);
  return made;
}

function createWithContents(
  shelf: InventoryDraft,
  { parcel, stays }: Arrival,
  source: ItemSource,
  { newId }: PlanContext,
): DraftStack {
  const { stack, amount, isPart, contents } = parcel;
  const { quantity } = shelf.layout;
  const made = createItem(shelf, { stack, source }, stays, parcel.newId ?? newId());
  if (quantity && amount !== null && stack.id) shelf.set(made, quantity, amount);
  if (isPart && (stays || stack.id)) shelf.set(made, flagKeyPath("splitFrom"), stack.originId);
  const ids = new Map<string | null, string>([[stack.id, made.id]]);
  for (const content of contents) {
    const inner = createItem(shelf, content, false, newId());
    ids.set(content.stack.id, inner.id);
    shelf.putIn({ ...inner, mergeKey: () => null }, ids.get(content.stack.container) ?? null);
  }
  return made;
}

export function arrive(shelf: InventoryDraft, arrival: Arrival, snapshot: PlanContext): void {
  const { parcel, stays, ground, equipped, haul = parcel.isHaul } = arrival;
  const { source, mergeKey, amount } = parcel;
  const container = containerFor(shelf, arrival);
  const { quantity } = shelf.layout;
  // An earlier transfer of the same move may have joined a stack that is only changing places.
  const now = source || !quantity || amount === null ? amount : shelf.count(parcel.stack.id, quantity);
  if (mergeIntoExisting(shelf, { ...arrival, parcel: { ...parcel, amount: now } }, container)) {
    if (!source) shelf.remove(parcel.stack);
    return;
  }

  const stack = source ? createWithContents(shelf, arrival, source, snapshot) : parcel.stack;
  const isPacked = container !== null && container !== parcel.stack.container;
  // A thing on the ground may still name a container that has since been deleted.
  const isLoosened = container === null && (arrival.container === null || ground === null);
  if (source || container !== stack.container || isLoosened) shelf.putIn(stack, container);
  if (ground !== undefined) setGroundFlags(shelf, stack, ground);
  if (ground) setDown(shelf, stack);
  if (ground === null && stays) pickUp(shelf, stack, !isPacked && equipped === undefined);
  if (equipped && !stack.isSetDown) wear(shelf, stack);
  else if (equipped === false || isPacked || (source && !stack.isSetDown && !parcel.wasWorn)) shelf.unequip(stack);
  for (const marked of [stack, ...(arrival.haul ? shelf.contentsOf(stack.id) : [])])
    shelf.set(marked, flagKeyPath("haul"), haul || undefined);
  stack.mergeKey = () => mergeKey;
}
