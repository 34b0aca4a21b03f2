import { splittableUnits } from "../catalog/count";
import { COIN_WORTH, isDenomination } from "../catalog/entries";
import { readCoins } from "../catalog/stored-values";
import { t } from "../foundry/text";
import { plainThing, type Thing } from "../rules/gear/things";
import type { Inventory, Purse } from "./inventory";

type Holder = Actor.Implementation | Item.Implementation;

export const coinName = (denomination: string): string =>
  isDenomination(denomination) ? t(`coin.${denomination}`) : t("coin.other", { denomination });

export function coinsIn(purse: Purse, holderId: string | null): Thing | null {
  const { denomination, name = coinName(denomination), path, count: stored, worth } = purse;
  const { value: count, warning } = readCoins(name, stored);
  if (count.equals(0) && !warning) return null;
  return {
    ...plainThing("coin"),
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

const remembered = new WeakMap<Holder, Map<string, { purse: Purse; coins: Thing | null }>>();

/** Adds a thing for each purse of an actor (`holderId` null) or a container that is not empty. */
export function addPurses(things: Thing[], holder: Holder, holderId: string | null, inventory: Inventory): void {
  for (const purse of inventory.purses(holder)) {
    if (purse.count === 0) continue;
    const known = remembered.get(holder) ?? new Map();
    let last = known.get(purse.denomination);
    if (!last || last.purse.count !== purse.count || last.purse.path !== purse.path) {
      last = { purse, coins: coinsIn(purse, holderId) };
      remembered.set(holder, known.set(purse.denomination, last));
    }
    if (last.coins) things.push(last.coins);
  }
}
