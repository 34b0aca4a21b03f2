/** The words of a receipt. The mover posts it once the move is made. */
import { nameOf } from "../../foundry/actors";
import { listText, numberText, t } from "../../foundry/text";
import type { Fraction } from "../../rules/exact";
import type { Portion, Thing } from "../../rules/gear/things";
import { goldIn } from "../../rules/moves/haul";
import { receiptFlag } from "../../storage/message-flags";
import { portionText } from "../rating/text";

/** `1,250.5 gp`. */
export const goldText = (gold: Fraction): string => t("unit.gold", { amount: numberText(gold.round(2).valueOf()) });

/** The same for stacks that a player would add up. */
export const likeKeyOf = (thing: Thing): string =>
  [thing.name, thing.kind, goldIn({ thing, units: 1 }), thing.count.div(thing.units)].join("|");

/** Like things are added up. A receipt is the only record, so it leaves nothing out. */
export function portionsText(portions: readonly Portion[]): string {
  const totals = new Map<string, Portion>();
  for (const { thing, units } of portions) {
    const key = likeKeyOf(thing);
    totals.set(key, { thing, units: units + (totals.get(key)?.units ?? 0) });
  }
  return listText([...totals.values()].map(portionText), Number.POSITIVE_INFINITY);
}

export const tookLine = (taker: Actor.Implementation, portions: readonly Portion[]): string =>
  t("receipt.took", { name: nameOf(taker), things: portionsText(portions) });

export const stayedLine = (holder: Actor.Implementation, portions: readonly Portion[]): string =>
  t("receipt.stayed", { name: nameOf(holder), things: portionsText(portions) });

/** The latest receipt of this kind in the chat log that was about the same thing. */
export const earlierReceipt = (kind: string, about: string): ChatMessage.Implementation | undefined =>
  game.messages.contents.findLast((message) => {
    const receipt = receiptFlag.get(message);
    return receipt?.kind === kind && receipt.about === about;
  });
