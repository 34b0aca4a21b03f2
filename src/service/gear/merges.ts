/**
 * Item Piles and the systems' own sheets add to any stack of the same name, whatever its marks. So what they add is
 * split off again if the stack is set down, or if it came from a stack with another owner.
 */
import { isInWorld } from "../../foundry/actors";
import { flagsOf, numberAt, valueAt } from "../../foundry/data";
import { markedOptions, markOf } from "../../foundry/documents";
import { onDocuments, onForeignHook } from "../../foundry/hooks";
import { attempt } from "../../foundry/notify";
import { host } from "../../hosts";
import { ownedBy, storedOwner } from "../../rules/gear/haul";
import { isSetDown } from "../../rules/gear/nesting";
import type { Owner } from "../../rules/gear/things";
import type { Move } from "../../rules/moves/move";
import { trackPending } from "../base/pending";
import { makeMove } from "../mover";
import { currentRulebook } from "../rating";
import { findThing, transfersOf } from "./transfers";

/** A change to a stack's quantity that the module did not make. */
interface Change {
  readonly item: Item.Implementation;
  readonly actor: Actor.Implementation;
  /** Negative for a loss. */
  readonly units: number;
  readonly owner: Owner;
  readonly isFromThisTab: boolean;
  readonly at: number;
}

/** The two sides of a transfer are separate writes, in either order and perhaps from different clients. */
const SAME_TRANSFER_MS = 5000;

let unmatched: Change[] = [];

/** Finds the other side of the transfer that this change is part of, or else keeps the change until that comes. */
function takeCounterpart(change: Change): Change | undefined {
  const { item, actor, units, at } = change;
  const recent = unmatched.filter((other) => at - other.at < SAME_TRANSFER_MS);
  const found = recent.findLast(
    (other) => other.units === -units && other.item.name === item.name && other.actor !== actor,
  );
  unmatched = found ? recent.filter((other) => other !== found) : [...recent, change];
  return found;
}

function quantityOf(item: Item.Implementation): number | null {
  const path = host().inventory.paths.quantity;
  return path ? (numberAt(item._source, path) ?? null) : null;
}

/** Null if what was gained can stay in its stack. */
function splitMove({ item, actor, units }: Change, loss: Change | undefined): Move | null {
  const place = isInWorld(actor) && findThing(actor, item.id);
  // Some quantities are charges or turns of light, and cannot be split.
  if (!place || place.thing.units !== quantityOf(item) || units > place.thing.units) return null;
  const { thing } = place;
  const isLentByLoser = loss?.owner === "bearer" && thing.owner === ownedBy(loss.actor.uuid);
  const owner = loss && loss.owner !== thing.owner && !isLentByLoser ? loss.owner : undefined;
  if (!owner && !isSetDown(place)) return null;
  return { transfers: transfersOf(actor, [{ thing, units }], { owner, ground: isSetDown(place) ? null : undefined }) };
}

/** The gains that are being split off, so that a loss which comes later does not split one again. */
const handled = new WeakSet<Change>();

function onChange(change: Change): void {
  const other = takeCounterpart(change);
  const [gain, loss] = change.units > 0 ? [change, other] : [other, change];
  if (!gain?.isFromThisTab || handled.has(gain) || !currentRulebook() || !splitMove(gain, loss)) return;
  handled.add(gain);
  void trackPending(attempt(() => makeMove(() => splitMove(gain, loss) ?? { transfers: [] })));
}

/** An update's hook is not told the old quantity, so the sender notes it in the options, which reach every client. */
interface EditOptions {
  burthenEdits?: Record<string, object>;
}

function noteQuantity(item: Item.Implementation, changes: object, options: EditOptions): void {
  const path = host().inventory.paths.quantity;
  if (!path || !item.actor || !item.id || markOf(options) || valueAt(changes, path) === undefined) return;
  options.burthenEdits ??= {};
  options.burthenEdits[item.id] = markedOptions({ quantity: quantityOf(item) });
}

export function keepMarksThroughMerges(): void {
  onForeignHook("preUpdateItem", noteQuantity);
  onDocuments("Item", (item, { action, options }) => {
    const { actor, id } = item;
    if (!actor || action === "create" || markOf(options)) return;
    const noted = markOf<{ quantity: number | null }>(Object(options).burthenEdits?.[id ?? ""]);
    const [before, after] = action === "delete" ? [quantityOf(item), 0] : [noted?.quantity, quantityOf(item)];
    if (typeof before !== "number" || after === null || !Number.isInteger(after - before) || after === before) return;
    const owner = storedOwner(flagsOf(item));
    const isFromThisTab = noted?.thisTab === true;
    onChange({ item, actor, units: after - before, owner, isFromThisTab, at: performance.now() });
  });
}
