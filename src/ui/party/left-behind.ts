/** The party window's rows for what lies on the ground or on the dead, and the dialog in which the living pick it up. */

import { Refusal } from "../../foundry/notify";
import { factsText, t } from "../../foundry/text";
import { isDead } from "../../hosts";
import { choiceField } from "../../rules/fields";
import { totalGold, wholeStack } from "../../rules/gear/stacks";
import { trackPending } from "../../service/base/pending";
import { forecast } from "../../service/gear/forecast";
import { sceneName } from "../../service/gear/set-down";
import { makeMove } from "../../service/mover";
import { ratingOf } from "../../service/rating";
import { walkersFor } from "../../service/rating/forecast";
import { partyOfActor, travellers } from "../../service/rating/party";
import { currentParty } from "../../service/rating/roster";
import { isKnown, mayObserve, nameOf } from "../../service/rating/secrets";
import { goldText, outcomeText, portionsText } from "../../service/rating/text";
import { expeditionSetting } from "../../service/settings";
import {
  type Holding,
  leavePile,
  type Pile,
  pickUpFromDeadMove,
  pilesOf,
  requirePile,
  withContents,
} from "../../service/treasure/left-behind";
import { ask } from "../common/ask";
import type { Action } from "../common/window";

function pileRow({ key, scene, dead, holdings }: Pile): object | [] {
  const [canLeave, canPickUp] = [game.user.isGM && expeditionSetting.get(), dead?.isOwner];
  if (!canLeave && !canPickUp) return [];
  const gold = totalGold(holdings.flatMap(withContents).map(wholeStack));
  const whose = dead
    ? t("left.onDead", { name: nameOf(dead) })
    : t("left.setDown", { names: holdings.map(({ actor }) => nameOf(actor)) });
  return {
    key,
    canLeave,
    canPickUp,
    text: factsText([whose, scene && sceneName(scene), gold.gt(0) && goldText(gold)]),
  };
}

/** Only the piles that this user can do something about. */
export const pileRows = (): object[] => pilesOf(currentParty()).flatMap(pileRow);

function takerChoice(holding: Holding, taker: Actor.Implementation) {
  const after = forecast(() => pickUpFromDeadMove(holding, taker));
  const tiersLost = walkersFor(taker).map((walker) => {
    const [now, then] = [ratingOf(walker), after?.of(walker)?.rating];
    return now && then ? then.bands.indexOf(then.band) - now.bands.indexOf(now.band) : Number.MAX_SAFE_INTEGER;
  });
  const outcome = after?.of(taker);
  const label = factsText([nameOf(taker), outcome && outcomeText(outcome, mayObserve(taker))]);
  return { taker, label, tiersLost: Math.max(...tiersLost) };
}

const EVERYBODY = "everybody";

/** Starts on whoever it slows least, or on Share the load if it would slow anybody who took it alone. */
export async function askWhoPicksUp(holding: Holding): Promise<void> {
  const { actor, places } = holding;
  const [party, name] = [partyOfActor(actor) ?? currentParty(), nameOf(actor)];
  const takers = travellers(party)
    .filter((taker) => !isDead(taker) && isKnown(taker))
    .map((taker) => takerChoice(holding, taker));
  const [best] = takers.toSorted((a, b) => a.tiersLost - b.tiersLost);
  if (!best) throw new Refusal("left.nobody", { name });
  // Share the load leaves alone what has been set down.
  const canShare = expeditionSetting.get() && places.some(({ thing }) => !thing.dropped);
  const labels: Record<string, string> = {
    ...Object.fromEntries(takers.map(({ taker, label }) => [taker.uuid, label])),
    ...(canShare && { [EVERYBODY]: t("left.everybody") }),
  };
  const wording = { label: t("left.taker"), hint: portionsText(places.map(wholeStack)) };
  const fields = { uuid: choiceField(wording, labels, canShare && best.tiersLost > 0 ? EVERYBODY : best.taker.uuid) };
  await ask({ title: t("left.pickUpTitle", { name }), confirm: t("left.take"), fields }, async ({ uuid }) => {
    const chosen = takers.find(({ taker }) => taker.uuid === uuid);
    if (chosen) return makeMove(() => pickUpFromDeadMove(holding, chosen.taker));
    const { ShareWindow } = await trackPending(import("../share"));
    await trackPending(ShareWindow.openWith({ party, holder: actor.uuid }));
  });
}

const keyOf = (control: HTMLElement): string => control.closest<HTMLElement>("[data-pile]")?.dataset.pile ?? "";

export const PILE_ACTIONS: Readonly<Record<string, Action>> = {
  pickUpPile: async (button) => {
    for (const holding of requirePile(currentParty(), keyOf(button)).holdings) await askWhoPicksUp(holding);
  },
  stashPile: (button) => trackPending(leavePile(currentParty(), keyOf(button), { lost: false })),
  losePile: (button) => trackPending(leavePile(currentParty(), keyOf(button), { lost: true })),
};
