/** The second half of a transfer: where it ends up. */
import type { Destination } from "./move";
import { Refused } from "./refused";
import type { Shelf, Stack } from "./shelf";
import { GROUND_MARKS, markPath, type Snapshot, type Source, WORN_MARKS } from "./snapshot";
import type { Parcel } from "./take";
import { isWornKind, noteWorn, wear, wearAgain } from "./wear";

/** `stays` is whether the taker is the giver. */
export interface Arrival extends Destination {
  readonly parcel: Parcel;
  readonly stays: boolean;
}

function containerFor(shelf: Shelf, { parcel, stays, container, ground }: Arrival): string | null {
  const { stack } = parcel;
  if (container === undefined) {
    const present = stays ? shelf.stacks.get(stack.container ?? "") : undefined;
    // Coins are not set down in the purse that they left, and what is picked up leaves a container that lies there.
    return !present || (ground && !stack.id) || (ground === null && present.down) ? null : present.id;
  }
  if (container === null) return null;
  const target = shelf.stacks.get(container);
  if (!target) throw new Refused("move.noContainer", { name: stack.name });
  if (!shelf.holding.canHold(container)) throw new Refused("refusal.notContainer", { name: target.name });
  if (stays && [stack, ...shelf.contentsOf(stack.id)].includes(target))
    throw new Refused("move.insideItself", { name: stack.name });
  return container;
}

/** Spare cloaks stay apart from the one that is worn. Arrows rejoin their stack, equipped or not, unless asked otherwise. */
function isWornAlike({ parcel, equipped }: Arrival, other: Stack): boolean {
  if (!isWornKind(other.kind)) return equipped === undefined || equipped === other.equipped;
  return !equipped && other.equipped === (equipped ?? parcel.wasWorn);
}

/** Puts it into a purse or a like stack, if there is one that it belongs in. */
function join(shelf: Shelf, arrival: Arrival, container: string | null): boolean {
  const { parcel, stays, ground, haul = parcel.isHaul } = arrival;
  const { stack, mergeKey, amount, isCoin, wantsPurse } = parcel;
  const { quantity } = shelf.layout;
  const isDown = ground === undefined ? stays && stack.down : ground !== null;
  if (mergeKey === null || amount === null || isDown) return false;

  function into(id: string | null, name: string, path: string | null | undefined): boolean {
    if (!path || amount === null || shelf.count(id, path) === null) return false;
    shelf.add({ id, name }, path, amount);
    return true;
  }
  function intoStack(fits: (other: Stack) => boolean): boolean {
    const joined = [...shelf.stacks.values()].find(
      (other) =>
        other.id !== stack.id &&
        !other.down &&
        other.container === container &&
        fits(other) &&
        isWornAlike(arrival, other) &&
        (shelf.mark(other.id, "haul") === true) === haul &&
        other.mergeKey() === mergeKey &&
        into(other.id, other.name, quantity),
    );
    if (joined && stays && parcel.isKept) shelf.set(joined, markPath("keep"), true);
    return joined !== undefined;
  }
  // The coins in a container of the haul are the party's.
  const purseOf = (id: string | null) =>
    id !== null && shelf.mark(id, "haul")
      ? undefined
      : shelf.holding.pursesOf(id).find(({ denomination }) => denomination === mergeKey)?.path;

  if (stack.origin && intoStack((other) => other.origin === stack.origin)) return true;
  // Beyond that, the haul joins nothing until it is settled.
  if (haul) return false;
  // Coins that are picked up go back to the purse that they came from, wherever that now is.
  const goesBack = ground === null && arrival.container === undefined;
  const origin = shelf.stacks.get(stack.origin);
  const holder = goesBack && origin && !origin.down && purseOf(origin.id) ? origin.id : container;
  const isNew = !stays || wantsPurse || parcel.isHaul;
  if (isNew && into(holder, stack.name, purseOf(holder))) return true;
  const mingles = isCoin ? isNew || container !== stack.container : !stays;
  const isLike = (other: Stack) => isCoin || other.plural || stack.plural;
  return mingles && intoStack((other) => !other.equipped && isLike(other));
}

function setGround(shelf: Shelf, stack: Stack, ground: Destination["ground"]): void {
  const { dropped, carried } = shelf.layout;
  const marks = { leftAt: ground?.sceneName, leftIn: ground?.sceneId, leftBy: ground ? shelf.actor : undefined };
  if (ground || shelf.get(stack.id, dropped)) shelf.set(stack, dropped, ground ? true : carried);
  for (const key of GROUND_MARKS) shelf.set(stack, markPath(key), marks[key]);
}

function layDown(shelf: Shelf, stack: Stack): void {
  for (const inner of [stack, ...shelf.contentsOf(stack.id)]) {
    noteWorn(shelf, inner);
    inner.down = true;
  }
}

/** What is in it comes too, except for what was set down by itself. */
function lift(shelf: Shelf, stack: Stack, wearsAgain: boolean): void {
  const lifted = new Set<string | null>();
  for (const inner of [stack, ...shelf.contentsOf(stack.id)]) {
    if (inner !== stack && (!lifted.has(inner.container) || shelf.places.get(inner.id)?.thing.dropped)) continue;
    lifted.add(inner.id);
    if (inner.down && (inner !== stack || wearsAgain)) wearAgain(shelf, inner);
    inner.down = false;
    shelf.clearMarks(inner, WORN_MARKS);
  }
  const hasKin = [...shelf.stacks.values()].some((other) => other !== stack && other.origin === stack.origin);
  if (!hasKin) shelf.clearMarks(stack, ["splitFrom"]);
}

/** Makes a new item. To a new owner it is not equipped, attuned or set down. */
function make(shelf: Shelf, { stack, source }: { stack: Stack; source: Source }, stays: boolean, id: string): Stack {
  const made = { ...stack, id, container: null, down: stays && stack.down };
  const { attuned } = shelf.layout;
  shelf.make(id, stack.name, source);
  if (stays) return made;
  shelf.unequip(made);
  shelf.clearMarks(made, WORN_MARKS);
  if (attuned && shelf.get(id, attuned)) shelf.set(made, attuned, false);
  setGround(shelf, made, null);
  return made;
}

function makeWithContents(shelf: Shelf, { parcel, stays }: Arrival, source: Source, { newId }: Snapshot): Stack {
  const { stack, amount, isPart, contents } = parcel;
  const { quantity } = shelf.layout;
  const made = make(shelf, { stack, source }, stays, parcel.newId ?? newId());
  if (quantity && amount !== null && stack.id) shelf.set(made, quantity, amount);
  if (isPart && (stays || stack.id)) shelf.set(made, markPath("splitFrom"), stack.origin);
  const ids = new Map<string | null, string>([[stack.id, made.id]]);
  for (const content of contents) {
    const inner = make(shelf, content, false, newId());
    ids.set(content.stack.id, inner.id);
    shelf.put({ ...inner, mergeKey: () => null }, ids.get(content.stack.container) ?? null);
  }
  return made;
}

export function arrive(shelf: Shelf, arrival: Arrival, snapshot: Snapshot): void {
  const { parcel, stays, ground, equipped, haul = parcel.isHaul } = arrival;
  const { source, mergeKey, amount } = parcel;
  const container = containerFor(shelf, arrival);
  const { quantity } = shelf.layout;
  // An earlier transfer of the same move may have joined a stack that is only changing places.
  const now = source || !quantity || amount === null ? amount : shelf.count(parcel.stack.id, quantity);
  if (join(shelf, { ...arrival, parcel: { ...parcel, amount: now } }, container)) {
    if (!source) shelf.remove(parcel.stack);
    return;
  }

  const stack = source ? makeWithContents(shelf, arrival, source, snapshot) : parcel.stack;
  const isPacked = container !== null && container !== parcel.stack.container;
  // A thing on the ground may still name a container that has since been deleted.
  const isLoosened = container === null && (arrival.container === null || ground === null);
  if (source || container !== stack.container || isLoosened) shelf.put(stack, container);
  if (ground !== undefined) setGround(shelf, stack, ground);
  if (ground) layDown(shelf, stack);
  if (ground === null && stays) lift(shelf, stack, !isPacked && equipped === undefined);
  if (equipped && !stack.down) wear(shelf, stack);
  else if (equipped === false || isPacked || (source && !stack.down && !parcel.wasWorn)) shelf.unequip(stack);
  for (const marked of [stack, ...(arrival.haul ? shelf.contentsOf(stack.id) : [])])
    shelf.set(marked, markPath("haul"), haul || undefined);
  stack.mergeKey = () => mergeKey;
}
