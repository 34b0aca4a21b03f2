/** Who has the party's haul, and banking it. */
import { deltaOf, unlinkedTokens } from "../../foundry/actors";
import { flagsOf } from "../../foundry/data";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { haulAmong, partyOf, storedOwner } from "../../rules/gear/haul";
import { isSetDown } from "../../rules/gear/nesting";
import { wholeStack } from "../../rules/gear/stacks";
import type { Portion } from "../../rules/gear/things";
import { existingStack } from "../../rules/moves/move";
import { makeMove } from "../mover";
import { belongingsOf } from "../rating";
import { travellers } from "../rating/party";
import { mention } from "../rating/secrets";
import { portionsText } from "../rating/text";
import { isTracked } from "../rating/tracking";

/** Without a party, that of any. */
export const haulCarriedBy = (actor: Actor.Implementation, party?: string): Portion[] =>
  haulAmong(belongingsOf(actor).things, party).flatMap((place) => (isSetDown(place) ? [] : wholeStack(place)));

export const haulSetDownBy = (actor: Actor.Implementation, party?: string): Portion[] =>
  haulAmong(belongingsOf(actor).things, party).filter(isSetDown).map(wholeStack);

const hasHaulFlag = (item: object): boolean => partyOf(storedOwner(flagsOf(item))) !== null;

/**
 * Such as a mule whose rider got down. Tracked actors only, since what a merchant has bought keeps its flag. The flags
 * are checked first to avoid reading everybody's gear.
 */
export function haulCarriersOutsideParty(): Actor.Implementation[] {
  const party = new Set(travellers());
  const tokens = unlinkedTokens().flatMap((token) => (deltaOf(token).items?.some(hasHaulFlag) && token.actor) || []);
  return [...game.actors.filter(({ items }) => items.some(hasHaulFlag)), ...tokens].filter(
    (actor) => !party.has(actor) && isTracked(actor) && haulCarriedBy(actor).length + haulSetDownBy(actor).length > 0,
  );
}

/** This user's members who carry some of the haul. */
export const ownHaulCarriers = (): Actor.Implementation[] =>
  travellers().filter((actor) => actor.isOwner && haulCarriedBy(actor).length > 0);

/** Puts all the haul that this user's members carry into a stash. Their own things stay, even from a sack of the haul. */
export const depositHaul = (stash: Actor.Implementation): Promise<void> =>
  makeMove(() => {
    const loads = ownHaulCarriers().map((actor) => ({ actor, portions: haulCarriedBy(actor) }));
    if (loads.length === 0) throw new Refusal("stash.noHaul");
    const transfers = loads.flatMap(({ actor, portions }) =>
      portions.map((portion) => ({
        from: { ...existingStack(actor.uuid, portion), emptied: true },
        to: { actor: stash.uuid },
      })),
    );
    const lines = loads.map(({ actor, portions }) =>
      t("stash.left", { name: mention(actor), things: portionsText(portions) }),
    );
    return { transfers, receipt: { kind: "share", heading: t("stash.deposited", { name: stash.name }), lines } };
  });
