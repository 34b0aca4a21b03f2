/** The part of a hoard that the GM types. */
import { COIN_WORTH, isDenomination } from "../../../catalog/entries";
import { unsavedActor } from "../../../foundry/documents";
import { host } from "../../../hosts";
import type { Purse } from "../../../hosts/inventory";
import { coinName } from "../../../hosts/purse-things";
import type { Thing } from "../../../rules/gear/things";
import type { Made } from "../../../rules/moves/move";
import { madeItem } from "../../gear/new-items";
import { belongingsOf } from "../../rating";

const USUAL_COINS = Object.keys(COIN_WORTH).map((denomination) => ({ denomination, path: "", count: 0 }));

/** The coins of this game system. */
export function currencyOf(actors: readonly Actor.Implementation[]): readonly Purse[] {
  return actors.map((actor) => host().inventory.purses(actor)).find((purses) => purses.length > 0) ?? USUAL_COINS;
}

export const typedCoins = ({ denomination, worth }: Pick<Purse, "denomination" | "worth">, units: number): Made => ({
  name: coinName(denomination),
  kind: "coin",
  units,
  worth: worth ?? (isDenomination(denomination) ? COIN_WORTH[denomination] : 0),
  denomination,
});

/** An item's id has sixteen letters and digits. */
export const typedId = (place: number): string => `typed${String(place).padStart(11, "0")}`;

/**
 * Each is made in memory on an actor like `member`, and read back, so that the plan weighs what will really arrive. The
 * keys of `typed` are the ids that the things get.
 */
export function typedThings(typed: ReadonlyMap<string, Made>, member: Actor.Implementation): Map<Thing, Made> {
  const items = [...typed].map(([_id, made]) => ({ ...madeItem(made), _id }));
  const things =
    items.length > 0 ? belongingsOf(unsavedActor({ name: member.name, type: member.type, items })).things : [];
  return new Map(
    things.flatMap((thing) => {
      const made = typed.get(thing.id);
      return made ? [[thing, made] as const] : [];
    }),
  );
}
