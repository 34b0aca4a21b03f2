import { Refusal } from "../../foundry/notify";
import { host } from "../../hosts";
import { isAmmunition, type Kind } from "../../rules/gear/kinds";
import { isSetDown, isValidTarget, type MoveTarget, type PlacedThing } from "../../rules/gear/nesting";
import { isMovable, type Thing } from "../../rules/gear/things";
import { type Destination, held, type Move, type Transfer } from "../../rules/moves/move";
import { isWornKind } from "../../rules/moves/wear";
import { makeMove } from "../mover";
import { wearingOf } from "../mover/snapshot";
import { carrierOf } from "../rating/tracking";
import { transfersOf } from "./carried";
import { groundUnder } from "./ground";
import { stashOf } from "./stashes";

/** Some systems can equip anything at all, but it makes no difference to these. */
const NEVER_EQUIPPED: readonly Kind[] = ["coin", "gem", "food", "backpack", "comrade"];

/** Whether Wear and Take off are offered to this actor at all. */
export const wearsThings = (actor: Actor.Implementation): boolean =>
  host().inventory.paths.equipped !== null && !carrierOf(actor) && !stashOf(actor);

/** Pass `item` for a thing that the actor does not have yet. */
export const canEquip = (
  actor: Actor.Implementation,
  thing: Thing,
  item: Item.Implementation | undefined = actor.items.get(thing.id),
): boolean =>
  wearsThings(actor) &&
  isMovable(thing) &&
  thing.count.gt(0) &&
  !NEVER_EQUIPPED.includes(thing.kind) &&
  wearingOf(item) !== null;

/** Whether moving it there is possible on this game system, and would change anything. */
export const canMoveTo = (actor: Actor.Implementation, place: PlacedThing, spot: MoveTarget): boolean =>
  isValidTarget(place, spot) && ((spot !== "worn" && spot !== "unworn") || canEquip(actor, place.thing));

function destinationOf(actor: Actor.Implementation, place: PlacedThing, spot: MoveTarget): Destination {
  if (spot === "ground") return { actor: actor.uuid, ground: groundUnder(actor) };
  if (spot === "unworn") return { actor: actor.uuid, equipped: false };
  const to = { actor: actor.uuid, ...(isSetDown(place) && { ground: null }) };
  if (spot !== "worn") return { ...to, container: spot === "person" ? null : spot.thing.id };
  const staysInQuiver = isAmmunition(place.thing) && place.parent?.thing.kind === "quiver";
  return { ...to, equipped: true, ...(!staysInQuiver && { container: null }) };
}

/** Of a stack of cloaks or shields, one is put on. */
const unitsFor = ({ kind }: Thing, units: number, spot: MoveTarget): number =>
  spot === "worn" && isWornKind(kind) ? 1 : units;

/** Puts a thing that was just copied from `item` where it was dropped. Null if it is there already. */
export function placing(
  actor: Actor.Implementation,
  item: Item.Implementation,
  place: PlacedThing,
  spot: MoveTarget,
): Transfer | null {
  const { thing } = place;
  // A new suit may come equipped, and must still replace the old one.
  const isDue = spot === "worn" ? canEquip(actor, thing, item) : isValidTarget(place, spot);
  const units = thing.equipped ? thing.units : unitsFor(thing, thing.units, spot);
  return isDue ? { from: held(actor.uuid, { thing, units }), to: destinationOf(actor, place, spot) } : null;
}

export function moveFor(actor: Actor.Implementation, place: PlacedThing, units: number, spot: MoveTarget): Move {
  const { thing } = place;
  const item = actor.items.get(thing.id);
  if (spot === "unworn" && !game.user.isGM && item && host().inventory.isStuck?.(item))
    throw new Refusal("move.stuck", { name: thing.name });
  const portion = { thing, units: unitsFor(thing, units, spot) };
  return { transfers: transfersOf(actor, [portion], destinationOf(actor, place, spot)) };
}

/** Moves some or all of an actor's own stack. Refused if the stack is no longer as it was when it was chosen. */
export const moveTo = (
  actor: Actor.Implementation,
  place: PlacedThing,
  units: number,
  spot: MoveTarget,
): Promise<void> => makeMove(() => moveFor(actor, place, units, spot));
