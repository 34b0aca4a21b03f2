import { nameOf } from "../../../foundry/actors";
import { t } from "../../../foundry/text";
import type { Portion } from "../../../rules/gear/stacks";
import type { Thing } from "../../../rules/gear/things";
import type { Receipt } from "../../../rules/moves/move";
import type { Plan } from "../../../rules/sharing/plan";
import { type Held, HOARD } from "../../../rules/sharing/terms";
import { goldInAll } from "../../gear/haul";
import { earlierReceipt, goldText, portionsText, stayedLine, tookLine } from "../../gear/receipts";
import type { Request, Situation } from "./situation";

/** Whether it is new to the party, and not something that a living member has already. */
export const isFound = ({ terms }: Situation, { from }: Held): boolean =>
  from === HOARD || terms.members[from]?.dead === true;

/** One portion for each stack, however many containers it goes into. */
export function joined(portions: readonly Portion[]): Portion[] {
  const units = new Map<Thing, number>();
  for (const portion of portions) units.set(portion.thing, (units.get(portion.thing) ?? 0) + portion.units);
  return [...units].map(([thing, units]) => ({ thing, units }));
}

/** The same for the same typed hoard, in whatever order and letter case. Blank if nothing is typed. */
const keyOf = ({ typed }: Request): string =>
  [...typed.values()]
    .map(({ name, denomination, units }) => `${units} ${denomination ?? name.toLowerCase()}`)
    .sort()
    .join("\n");

/** Longer than a game lasts. The same count of coins on another day is another hoard. */
const SAME_GAME_MS = 12 * 60 * 60 * 1000;

/** The receipt for what looks like this very hoard, if it was typed and shared a short while ago. */
export function sharedBefore(request: Request): ChatMessage.Implementation | null {
  const message = request.typed.size > 0 && earlierReceipt("share", keyOf(request));
  return message && Date.now() - message.timestamp < SAME_GAME_MS ? message : null;
}

export function totalsText(situation: Situation, { moves, left }: Plan): string | false {
  const found = moves.filter((move) => isFound(situation, move));
  const totals = { taken: goldText(goldInAll(found)), left: goldText(goldInAll(left)) };
  return found.length + left.length > 0 && t("share.totals", totals);
}

export function receiptFor(situation: Situation, plan: Plan, place: Actor.Implementation | null): Receipt {
  const [{ actors, request }, { moves, left }] = [situation, plan];
  const lines = actors.flatMap((taker, to) => {
    const taken = moves.filter((move) => move.to === to);
    const found = joined(taken.filter((move) => isFound(situation, move)));
    const handed = actors.flatMap((giver, from) => {
      const portions = joined(taken.filter((move) => move.from === from && !isFound(situation, move)));
      const words = { giver: nameOf(giver), taker: nameOf(taker), things: portionsText(portions) };
      return portions.length > 0 ? t(from === to ? "share.packed" : "give.gave", words) : [];
    });
    return [...(found.length > 0 ? [tookLine(taker, found)] : []), ...handed];
  });
  const totals = totalsText(situation, plan);
  return {
    kind: "share",
    heading: request.holder ? t("share.receiptFrom", { name: nameOf(request.holder) }) : t("share.receipt"),
    lines: [...lines, ...(place && left.length > 0 ? [stayedLine(place, left)] : []), ...(totals ? [totals] : [])],
    about: keyOf(request),
  };
}
