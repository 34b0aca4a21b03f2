import { flagPath, flagsOf, numberAt } from "../../foundry/data";
import { Refusal } from "../../foundry/notify";
import { host } from "../../hosts";
import { isInside, isSetDown, nest, type Place } from "../../rules/gear/nesting";
import { isMovable, type Portion } from "../../rules/gear/stacks";
import { belongingsOf } from "../rating";
import { isWholeItem, itemFor, placedIn, raised, requireUnchanged, takeAway, unequipped, withValues } from "./portions";
import { type Edit, type Transaction, transact, type Values } from "./transaction";

const LEFT_AT = flagPath("leftAt");
/** On part of a stack or purse: the item that it came from, and goes back into. */
const SPLIT_FROM = flagPath("splitFrom");

function markedDown(actor: Actor.Implementation): Values {
  const scene = actor.token?.parent ?? canvas?.scene;
  // A scene's own name may be a secret, where it has another for the players.
  const where = scene ? { [LEFT_AT]: scene.navName || scene.name } : {};
  return { [host().inventory.paths.dropped ?? flagPath("dropped")]: true, ...where };
}

async function leave(transaction: Transaction, actor: Actor.Implementation, portions: readonly Portion[]) {
  const stuck = portions.find(({ thing }) => !isMovable(thing));
  if (stuck) throw new Refusal("refusal.immovable", { name: stuck.thing.name });
  const parts = portions.filter((portion) => !isWholeItem(portion));
  const split = parts.map((portion) => {
    const { thing } = portion;
    const from = thing.purse ? thing.purse.holderId : thing.id;
    const values = { ...markedDown(actor), ...unequipped(thing), ...(from && { [SPLIT_FROM]: from }) };
    return withValues(itemFor(actor, portion), values);
  });
  await transaction.create(actor, split);
  await takeAway(transaction, actor, parts);

  const whole = new Set(portions.filter(isWholeItem).map(({ thing }) => thing.id));
  const { places } = nest(belongingsOf(actor).things);
  const going = places.filter(({ thing }) => whole.has(thing.id));
  const edits = places.flatMap((place): Edit | [] => {
    const document = actor.items.get(place.thing.id);
    const goes = going.includes(place);
    if (!document || !(goes || going.some((container) => isInside(place, container)))) return [];
    return { document, values: { ...(goes && markedDown(actor)), ...unequipped(place.thing) } };
  });
  await transaction.edit(actor, edits);
}

/** Refused if the stacks are no longer as they were when the portions were chosen. */
export const setDownPortions = (actor: Actor.Implementation, portions: readonly Portion[]): Promise<void> =>
  transact([actor], async (transaction) => {
    requireUnchanged(actor, portions);
    await leave(transaction, actor, portions);
  });

/** Runs `work` on an item's place among its owner's things, as it is when this call's turn comes. */
async function withPlace(
  item: Item.Implementation,
  work: (transaction: Transaction, actor: Actor.Implementation, place: Place) => Promise<void>,
): Promise<void> {
  // A macro that looks an item up under the wrong name.
  if (!item) throw new Refusal("refusal.noItem");
  const { actor, name } = item;
  if (!actor) throw new Refusal("refusal.notCarried", { name });
  await transact([actor], async (transaction) => {
    const place = nest(belongingsOf(actor).things).places.find(({ thing }) => thing.id === item.id);
    if (!place) throw new Refusal("refusal.notCarried", { name });
    await work(transaction, actor, place);
  });
}

export const setDown = (item: Item.Implementation): Promise<void> =>
  withPlace(item, async (transaction, actor, { thing }) => {
    if (!thing.dropped) await leave(transaction, actor, [{ thing, units: thing.units }]);
  });

/** The edit that puts a part back into the stack or purse that it came from. Null if that is not at hand. */
function rejoining(actor: Actor.Implementation, item: Item.Implementation, { thing }: Place): Edit | null {
  const { purse, splitFrom } = flagsOf(item);
  const { inventory } = host();
  const origin = nest(belongingsOf(actor).things).places.find((place) => place.thing.id === splitFrom);
  const atHand = origin && !isSetDown(origin);
  const source = atHand ? actor.items.get(origin.thing.id) : undefined;
  if (purse) {
    const holder = source && inventory.purses(source).length > 0 ? source : actor;
    const path = inventory.purses(holder).find(({ denomination }) => denomination === purse)?.path;
    if (path) return raised(holder, path, thing.count.valueOf());
  }
  const path = inventory.paths.quantity;
  const quantity = path && numberAt(item, path);
  return path && quantity && source?.name === item.name ? raised(source, path, quantity) : null;
}

export const pickUp = (item: Item.Implementation): Promise<void> =>
  withPlace(item, async (transaction, actor, place) => {
    const rejoin = place.thing.dropped && rejoining(actor, item, place);
    if (rejoin) {
      await transaction.edit(actor, [rejoin]);
      return transaction.delete(actor, [item]);
    }
    const { dropped } = host().inventory.paths;
    const carried = dropped ? { [dropped]: false } : { [flagPath("dropped")]: undefined };
    // Taken out of a container that stays on the ground.
    const takenOut = place.parent && isSetDown(place.parent) && placedIn(null);
    const values = { ...(place.thing.dropped && carried), [LEFT_AT]: undefined, [SPLIT_FROM]: undefined, ...takenOut };
    await transaction.edit(actor, [{ document: item, values }]);
  });
