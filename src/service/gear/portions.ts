/** From the rules' things and portions to the host's items and purses. */
import { countOf, isBlank } from "../../catalog/stored-numbers";
import { flagPath, storedAt } from "../../foundry/data";
import { modulePath } from "../../foundry/module";
import { Refusal } from "../../foundry/notify";
import { host } from "../../hosts";
import type { NewItem } from "../../hosts/inventory";
import { ZERO } from "../../rules/exact";
import type { Portion } from "../../rules/gear/stacks";
import type { Thing } from "../../rules/gear/things";
import { belongingsOf } from "../rating";
import type { Edit, Transaction, Values } from "./transaction";

/** Five pounds of coins are one Burthen. */
const CN_OF_A_BURTHEN_OF_COINS = 50;

const entryIcon = (entry: string): string => modulePath(`styles/icons/items/${entry}.svg`);

/** Item data with values put in by path. */
export function withValues(data: object, values: Values): object {
  for (const [path, value] of Object.entries(values)) foundry.utils.setProperty(data, path, value);
  return data;
}

export const newItem = (item: NewItem, icon: string, values: Values): object =>
  withValues({ name: item.name, img: entryIcon(icon), ...host().inventory.make(item) }, values);

/** Coins as an item, which remembers the purse that they belong in. */
export function coinItem({ name, denomination, worth }: Pick<Thing, "name" | "denomination" | "worth">, count: number) {
  const cn = CN_OF_A_BURTHEN_OF_COINS / host().coinsPerBurthen;
  const flags = { [flagPath("kind")]: "coin", [flagPath("purse")]: denomination };
  return newItem({ name, kind: "coin", quantity: count, cn, worth: worth ?? 0 }, "coin-gp", flags);
}

/** The item, or for coins in a purse the actor or container that has the purse. */
export function documentOf(actor: Actor.Implementation, { id, name, purse }: Thing): Edit["document"] {
  const document = purse && purse.holderId === null ? actor : actor.items.get(purse?.holderId ?? id);
  if (!document) throw new Refusal("refusal.stale", { name });
  return document;
}

/** Things are remembered for as long as their items stay as they are, so one that is not found has changed. */
export function requireUnchanged(actor: Actor.Implementation, portions: readonly Portion[]): void {
  const things = new Set(belongingsOf(actor).things);
  const changed = portions.find(({ thing }) => !things.has(thing));
  if (changed) throw new Refusal("refusal.stale", { name: changed.thing.name });
}

/** Whether the portion is a whole item, which can go as it is. */
export const isWholeItem = ({ thing, units }: Portion): boolean => !thing.purse && units === thing.units;

/** What the host's quantity or purse holds of a portion. */
export const amountOf = ({ thing, units }: Portion): number =>
  thing.purse && units === thing.units ? thing.count.valueOf() : units;

/** The data of a new item that holds the portion. */
export function itemFor(actor: Actor.Implementation, portion: Portion): object {
  if (portion.thing.purse) return coinItem(portion.thing, amountOf(portion));
  const { _id, ...data } = documentOf(actor, portion.thing).toObject();
  const { quantity } = host().inventory.paths;
  return isWholeItem(portion) || !quantity ? data : withValues(data, { [quantity]: portion.units });
}

/** The edit that adds to the count at `path`. Null if what is there cannot be read, and would be lost. */
export function raised(document: Edit["document"], path: string, by: number): Edit | null {
  const stored = storedAt(document, path);
  const count = isBlank(stored) ? ZERO : countOf(stored);
  return count && { document, values: { [path]: count.valueOf() + by } };
}

/** Takes portions off the actor: a whole item is deleted, and anything else is counted down. */
export async function takeAway(transaction: Transaction, actor: Actor.Implementation, portions: readonly Portion[]) {
  const lowered = portions.flatMap((portion) => {
    const { thing, units } = portion;
    const path = thing.purse?.path ?? host().inventory.paths.quantity;
    if (isWholeItem(portion) || !path) return [];
    return { document: documentOf(actor, thing), values: { [path]: thing.units - units } };
  });
  await transaction.edit(actor, lowered);
  const whole = portions.filter(isWholeItem).flatMap(({ thing }) => actor.items.get(thing.id) ?? []);
  await transaction.delete(actor, whole);
}

/** The values that put an item into a container, or with null into none. */
export function placedIn(containerId: string | null): Values {
  const { paths, loose } = host().inventory;
  return paths.container
    ? { [paths.container]: containerId ?? loose }
    : { [flagPath("packed")]: containerId ?? undefined };
}

/** The values that unequip an item, if it is equipped. */
export function unequipped({ equipped }: Thing): Values {
  const path = host().inventory.paths.equipped;
  return path && equipped ? { [path]: false } : {};
}
