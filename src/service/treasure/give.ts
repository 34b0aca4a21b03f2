import { isInWorld } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { isMovable, type Portion, type Thing } from "../../rules/gear/things";
import type { Destination, Move } from "../../rules/moves/move";
import { stashOf } from "../../storage/actor-flags";
import { locateItem, transfersOf } from "../gear/transfers";
import { makeMove } from "../mover";
import { mention, nameOf } from "../rating/secrets";
import { portionText } from "../rating/text";

function receiptLine(from: Actor.Implementation, things: string, to: Actor.Implementation): string {
  const [giver, taker] = [mention(from), mention(to)];
  if (stashOf(to)) return t("stash.put", { giver, things, stash: taker });
  return stashOf(from) ? t("stash.fetched", { taker, things, stash: giver }) : t("give.gave", { giver, taker, things });
}

/** Where a gift is to end up, if not loose on its taker. */
type Placement = Pick<Destination, "container" | "equipped">;

export const canGive = (thing: Thing): boolean => isMovable(thing) && thing.count.gt(0);

export function giftMove(
  giver: Actor.Implementation,
  portion: Portion,
  taker: Actor.Implementation,
  placement?: Placement,
): Move {
  const { name } = portion.thing;
  if (!(taker instanceof Actor)) throw new Refusal("refusal.noActor");
  if (!isInWorld(taker)) throw new Refusal("move.takerGone", { name });
  if (taker === giver) throw new Refusal("give.toSelf", { name, giver: nameOf(giver) });
  if (portion.thing.count.equals(0)) throw new Refusal("give.empty", { name });
  const transfers = transfersOf(giver, [portion], { actor: taker.uuid, ...placement });
  const line = receiptLine(giver, portionText(portion), taker);
  return { transfers, receipt: { kind: "gift", heading: t("give.receipt"), lines: [line] } };
}

/** Refused if the stack is no longer as it was when the portion was chosen. */
export const givePortion = (
  giver: Actor.Implementation,
  portion: Portion,
  taker: Actor.Implementation,
  placement?: Placement,
): Promise<void> => makeMove(() => giftMove(giver, portion, taker, placement));

/** `count` is in the units of the item's quantity. Without it, the whole stack goes. */
export const give = (item: Item.Implementation, to: Actor.Implementation, count?: number): Promise<void> =>
  makeMove(() => {
    const { actor, place } = locateItem(item);
    const { thing } = place;
    const units = count ?? thing.units;
    if (!Number.isInteger(units) || units < 1)
      throw new Refusal("refusal.count", { typed: String(count), least: 1, most: thing.units });
    return giftMove(actor, { thing, units }, to);
  });
