import { nameOf } from "../../foundry/actors";
import { factsText, listText, t } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import { nest } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";
import { splitByGift } from "../../rules/moves/gift";
import { isOpenStash, stashOf } from "../../service/gear/stashes";
import { travellers } from "../../service/party";
import { belongingsOf, ratingOf } from "../../service/rating";
import { speedText, speedUnder, stateText } from "../../service/rating/describe";
import { type Gear, goesOn, ratingIf } from "../../service/rating/foreseen";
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

function outlookOf(actor: Actor.Implementation, gear: Gear) {
  const [now, then] = [ratingOf(actor), ratingIf(actor, gear)];
  if (!now || !then) return [];
  const tier = then.tier !== now.tier && stateText(then);
  return [{ name: nameOf(actor), before: paceText(actor, now), after: paceText(actor, then), tier }];
}

/** An actor's speed now, and with `gear`. A passenger's is that of their bearers, and a stash has none. */
function rowFor(actor: Actor.Implementation, gear: Gear): object {
  const own = outlookOf(actor, gear);
  const bearers = goesOn(actor).flatMap((bearer) => (bearer === actor ? [] : outlookOf(bearer, gear)));
  const speeds = (when: "before" | "after") => listText((bearers.length > 0 ? bearers : own).map((one) => one[when]));
  const stash = stashOf(actor);
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    place: stash && t("stash.placeIs", { place: placeText(stash) }),
    before: speeds("before"),
    after: speeds("after"),
    state: factsText([
      ...own.map(({ tier }) => tier && t("give.becomes", { tier })),
      ...bearers.map(({ name, tier }) => tier && t("give.bearerBecomes", { name, tier })),
    ]),
  };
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
  const given: Gear = new Map(split ? [[giver, split.kept]] : []);
  const takers = takersFrom(giver).map((taker) =>
    rowFor(taker, new Map(given).set(taker, [...belongingsOf(taker).things, ...gained])),
  );
  return { rows: [rowFor(giver, given), ...takers], alone: takers.length === 0 };
}
