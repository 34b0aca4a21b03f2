import { flagsOf, storedAt } from "../../../foundry/data";
import { Refusal } from "../../../foundry/notify";
import { host } from "../../../hosts";
import { type Fraction, ZERO } from "../../../rules/exact";
import { type Portion, withUnits } from "../../../rules/gear/stacks";
import type { Thing } from "../../../rules/gear/things";
import { amountOf, coinItem, documentOf, itemFor, placedIn, withValues } from "../../gear/portions";
import type { Edit, Transaction } from "../../gear/transaction";
import { belongingsOf } from "../../rating";
import { mergeKeyOf } from "./merge-key";

export interface Delivery extends Portion {
  /** Null for coins that the GM typed. */
  readonly from: Actor.Implementation | null;
  readonly to: Actor.Implementation;
}

/** What one actor receives. */
interface Receipt {
  readonly items: object[];
  readonly edits: Edit[];
  /** By the id of the stack or purse that they go into. */
  readonly merged: Map<string, Fraction>;
}

const itemOf = ({ from, thing }: Delivery) => from?.items.get(thing.id);

/** The item as it arrives: in no container, and attuned to nobody. What is equipped never moves. */
function arriving(delivery: Delivery): object {
  const { from, thing } = delivery;
  const item = itemOf(delivery);
  if (!from || !item) return coinItem(thing, amountOf(delivery));
  const { attuned } = host().inventory;
  const packed = thing.containerId !== null || flagsOf(item).packed !== undefined;
  const bound = attuned && storedAt(item, attuned) ? { [attuned]: false } : {};
  return withValues(itemFor(from, delivery), { ...(packed && placedIn(null)), ...bound });
}

/** The actor's purse for these coins, or else a like stack that is neither put away nor set down. */
function homeFor(actor: Actor.Implementation, things: readonly Thing[], mergeKey: string) {
  const { purses, paths } = host().inventory;
  const path = purses(actor).find(({ denomination }) => denomination === mergeKey)?.path;
  const loose = things.filter(
    ({ kind, containerId, dropped, equipped }) => kind === "coin" && !containerId && !dropped && !equipped,
  );
  const inPurse = loose.find(({ purse }) => purse?.path === path && path);
  // A count that could not be read is left for its owner to see.
  if (path && !inPurse?.warnings.length) return { document: actor, path, thing: inPurse };
  for (const thing of loose) {
    const item = actor.items.get(thing.id);
    if (item && paths.quantity && !thing.warnings.length && mergeKeyOf(thing, item) === mergeKey) {
      return { document: item, path: paths.quantity, thing };
    }
  }
  return null;
}

function receiptFor(actor: Actor.Implementation, deliveries: readonly Delivery[]): Receipt {
  const receipt: Receipt = { items: [], edits: [], merged: new Map() };
  const heaps = new Map<string, { sample: Delivery; count: Fraction }>();
  for (const delivery of deliveries) {
    const mergeKey = mergeKeyOf(delivery.thing, itemOf(delivery));
    const { count } = withUnits(delivery.thing, delivery.units);
    if (mergeKey === null) receipt.items.push(arriving(delivery));
    else heaps.set(mergeKey, { sample: delivery, count: count.add(heaps.get(mergeKey)?.count ?? ZERO) });
  }

  const { things } = belongingsOf(actor);
  const { quantity } = host().inventory.paths;
  for (const [mergeKey, { sample, count }] of heaps) {
    const home = homeFor(actor, things, mergeKey);
    if (home) {
      receipt.edits.push({
        document: home.document,
        values: { [home.path]: count.add(home.thing?.count ?? ZERO).valueOf() },
      });
      if (home.thing) receipt.merged.set(home.thing.id, count);
    } else receipt.items.push(withValues(arriving(sample), quantity ? { [quantity]: count.valueOf() } : {}));
  }
  return receipt;
}

/** Refused if a player has touched one of the stacks while the others were being handed theirs. */
async function takeFrom(
  transaction: Transaction,
  actor: Actor.Implementation,
  given: readonly Portion[],
  receipt?: Receipt,
) {
  const units = new Map<Thing, number>();
  for (const portion of given) units.set(portion.thing, (units.get(portion.thing) ?? 0) + portion.units);
  const counts = new Map(belongingsOf(actor).things.map(({ id, count }) => [id, count]));
  const edits: Edit[] = [];
  const gone: Item.Implementation[] = [];
  for (const [thing, taken] of units) {
    const merged = receipt?.merged.get(thing.id) ?? ZERO;
    if (!counts.get(thing.id)?.equals(thing.count.add(merged)))
      throw new Refusal("refusal.stale", { name: thing.name });
    const left = merged.add(thing.units - taken).valueOf();
    const item = actor.items.get(thing.id);
    const path = thing.purse?.path ?? host().inventory.paths.quantity;
    if (item && left === 0) gone.push(item);
    else if (path) edits.push({ document: documentOf(actor, thing), values: { [path]: left } });
  }
  await transaction.edit(actor, edits);
  await transaction.delete(actor, gone);
}

/** Everything is added before anything is taken away, so that a failure can double a thing but never lose it. */
export async function deliver(transaction: Transaction, deliveries: readonly Delivery[]): Promise<void> {
  const receipts = new Map<Actor.Implementation, Receipt>();
  for (const actor of new Set(deliveries.map(({ to }) => to))) {
    const receipt = receiptFor(
      actor,
      deliveries.filter(({ to }) => to === actor),
    );
    receipts.set(actor, receipt);
    await transaction.edit(actor, receipt.edits);
    await transaction.create(actor, receipt.items);
  }
  for (const actor of new Set(deliveries.map(({ from }) => from))) {
    if (actor)
      await takeFrom(
        transaction,
        actor,
        deliveries.filter(({ from }) => from === actor),
        receipts.get(actor),
      );
  }
}
