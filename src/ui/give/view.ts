import { nameOf } from "../../foundry/actors";
import { factsText, listText, t } from "../../foundry/text";
import type { Thing } from "../../rules/gear/things";
import { forecast } from "../../service/gear/forecast";
import { ratingOf } from "../../service/rating";
import { type Forecast, walkersFor } from "../../service/rating/forecast";
import { travellers } from "../../service/rating/party";
import { speedText, speedWithPenalties, stateText } from "../../service/rating/text";
import { carrierOf } from "../../service/rating/tracking";
import { expeditionSetting } from "../../service/settings";
import { giftMove } from "../../service/treasure/give";
import { isOpenStash, stashOf } from "../../storage/actor-flags";
import { placeText } from "../stashes/contents";

/** A player is not told of a member who is the GM's secret. */
const isKnown = (actor: Actor.Implementation): boolean =>
  actor.testUserPermission(game.user, "LIMITED") || actor.hasPlayerOwner || carrierOf(actor) !== null;

export function takersFrom(giver: Actor.Implementation): Actor.Implementation[] {
  const stashes = expeditionSetting.get() ? game.actors.filter(isOpenStash) : [];
  return [...travellers().filter(isKnown), ...stashes].filter((actor) => actor !== giver);
}

/** By speed where that can be foreseen, and otherwise by tier. */
function outlookOf(actor: Actor.Implementation, after: Forecast | null) {
  const [now, then] = [ratingOf(actor), after?.of(actor)];
  if (!now) return [];
  const speed = speedWithPenalties(actor, now.penalties);
  const name = nameOf(actor);
  if (!then) return { name, before: speed ? speedText(speed) : stateText(now), after: "", tier: false as const };
  const tier = then.rating.tier !== now.tier && stateText(then.rating);
  return speed && then.speed
    ? { name, before: speedText(speed), after: speedText(then.speed), tier }
    : { name, before: stateText(now), after: stateText(then.rating), tier };
}

/** An actor's speed now, and after the gift. A passenger's is that of their bearers, and a stash has none. */
function rowFor(actor: Actor.Implementation, after: Forecast | null): object {
  const own = [outlookOf(actor, after)].flat();
  const bearers = walkersFor(actor).flatMap((bearer) => (bearer === actor ? [] : outlookOf(bearer, after)));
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
  const takers = takersFrom(giver).map((taker) => ({
    taker,
    after: forecast(() => giftMove(giver, { thing, units }, taker)),
  }));
  // What is given to a passenger, or to a fellow rider, is still on the same feet.
  const feet = walkersFor(giver);
  const away = takers.find(({ taker, after }) => after && !walkersFor(taker).some((walker) => feet.includes(walker)));
  const rows = takers.map(({ taker, after }) => rowFor(taker, after));
  return { rows: [rowFor(giver, (away ?? takers[0])?.after ?? null), ...rows], alone: takers.length === 0 };
}
