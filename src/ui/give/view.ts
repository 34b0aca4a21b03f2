import { nameOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { assess, ifRated, type Rating } from "../../rules/assess";
import { nest } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";
import { splitByGift } from "../../rules/moves/gift";
import { isOpenStash, stashOf } from "../../service/gear/stashes";
import { travellers } from "../../service/party";
import { belongingsOf, ratingOf } from "../../service/rating";
import { speedText, speedUnder, stateText } from "../../service/rating/describe";
import { carrierOf } from "../../service/rating/tracking";
import { placeText } from "../stashes/contents";

/** A player is not told of a member who is the GM's secret. */
const isKnown = (actor: Actor.Implementation): boolean =>
  actor.testUserPermission(game.user, "LIMITED") || actor.hasPlayerOwner || carrierOf(actor) !== null;

export const takersFrom = (giver: Actor.Implementation): Actor.Implementation[] =>
  [...travellers().filter(isKnown), ...game.actors.filter(isOpenStash)].filter((actor) => actor !== giver);

function paceText(actor: Actor.Implementation, rating: Rating): string {
  const speed = speedUnder(actor, rating.penalties);
  return speed ? speedText(speed) : stateText(rating);
}

/** An actor's speed now, and with `things`. A stash has none. */
function rowFor(actor: Actor.Implementation, things: (present: readonly Thing[]) => readonly Thing[]): object {
  const now = ratingOf(actor);
  const then = now && ifRated(assess({ ...now.bearer, things: things(now.bearer.things) }, now));
  const stash = stashOf(actor);
  const row = {
    uuid: actor.uuid,
    name: nameOf(actor),
    place: stash && t("stash.placeIs", { place: placeText(stash) }),
  };
  if (!now || !then) return row;
  const after = paceText(actor, then);
  const state = then.tier !== now.tier && t("give.becomes", { tier: stateText(then) });
  return { ...row, before: paceText(actor, now), after, state };
}

/** The giver, and each who could take it, with their speeds before and after. */
export function giftView(giver: Actor.Implementation, thing: Thing, units: number): object {
  const { places } = nest(belongingsOf(giver).things);
  const place = places.find((candidate) => candidate.thing === thing);
  const split = place && splitByGift(places, place, units);
  // The taker may have things under the same ids.
  const gained = (split?.gained ?? []).map((given) => ({
    ...given,
    id: `gift-${given.id}`,
    containerId: given.containerId && `gift-${given.containerId}`,
  }));
  const takers = takersFrom(giver).map((taker) => rowFor(taker, (present) => [...present, ...gained]));
  return { rows: [rowFor(giver, (present) => split?.kept ?? present), ...takers], alone: takers.length === 0 };
}
