/** What dropping a thing on a part of the ledger would do. */
import { actorAt, mayObserve, nameOf } from "../../foundry/actors";
import { factsText, t } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import type { Place } from "../../rules/gear/nesting";
import { nest } from "../../rules/gear/nesting";
import { isMovable } from "../../rules/gear/stacks";
import type { Thing } from "../../rules/gear/things";
import { canGo, movedTo, ratingAfterMove, ratingWithThings, type Spot } from "../../rules/kit/spots";
import { splitByGift } from "../../rules/moves/gift";
import { acquire } from "../../service/gear/acquire";
import { placeOn } from "../../service/gear/carried";
import { givePortion } from "../../service/gear/give";
import { stashOf } from "../../service/gear/stashes";
import { belongingsOf, ratingOf } from "../../service/rating";
import { speedText, speedUnder, stateText } from "../../service/rating/describe";
import { carriedText } from "../../service/rating/figures";
import { goesOn, ratingIf } from "../../service/rating/foreseen";
import { agreesToFetch } from "../pick-up";
import { mayUse } from "../stashes/far";
import type { Dragged } from "./dragged";
import { askToMove } from "./questions";

export interface Drop {
  /** A sentence for each actor whose load it would change. */
  foresee(): string[];
  make(): Promise<void>;
}

type Change = readonly [actor: Actor.Implementation, after: (now: Rating) => Rating | null];

/** For the actors whose things would change, and whoever carries them. */
function wouldBe(...changes: readonly Change[]): string[] {
  const gear = new Map<Actor.Implementation, readonly Thing[]>();
  for (const [actor, after] of changes) {
    const now = ratingOf(actor);
    const then = now && after(now);
    if (then) gear.set(actor, then.bearer.things);
  }
  return [...new Set([...gear.keys(), ...[...gear.keys()].flatMap(goesOn)])].flatMap((actor) => {
    const then = ratingIf(actor, gear);
    if (!then) return [];
    const speed = speedUnder(actor, then.penalties);
    const figures = factsText([stateText(then), mayObserve(actor) && carriedText(then), speed && speedText(speed)]);
    return t("ledger.wouldBe", { name: nameOf(actor), figures });
  });
}

/** The first is what is put there, and the rest are in it. The taker may have things under the same ids. */
function gaining(now: Rating, things: readonly Thing[], spot: Spot): Rating | null {
  const gained = things.map((thing, at) => {
    const renamed = { ...thing, id: `new-${thing.id}`, containerId: `new-${thing.containerId}` };
    return at === 0 ? movedTo(renamed, spot) : renamed;
  });
  return ratingWithThings(now, [...now.bearer.things, ...gained]);
}

function gift(giver: Actor.Implementation, place: Place, taker: Actor.Implementation, spot: Spot): Drop | null {
  const { thing } = place;
  if (spot === "ground" || !isMovable(thing)) return null;
  return {
    foresee() {
      const { places } = nest(belongingsOf(giver).things);
      const given = places.find((candidate) => candidate.thing === thing);
      if (!given) return [];
      const { kept, gained } = splitByGift(places, given, thing.units);
      return wouldBe([giver, (now) => ratingWithThings(now, kept)], [taker, (now) => gaining(now, gained, spot)]);
    },
    async make() {
      const container = spot === "person" ? undefined : spot.thing.id;
      const mayReach = await (stashOf(taker) ? mayUse(taker, [giver]) : mayUse(giver, [taker]));
      if (mayReach && (await agreesToFetch(giver, place)))
        await givePortion(giver, { thing, units: thing.units }, taker, container);
    },
  };
}

function ownMove(actor: Actor.Implementation, id: string, to: string): Drop | null {
  const { places } = nest(belongingsOf(actor).things);
  const find = (wanted: string) => places.find(({ thing }) => thing.id === wanted);
  const place = find(id);
  const spot = to === "person" || to === "ground" ? to : find(to);
  if (!place || !spot || !canGo(place, spot)) return null;
  return {
    foresee: () => wouldBe([actor, (now) => ratingAfterMove(now, place.thing, spot)]),
    make: () => askToMove(actor, place, place.thing.units, spot),
  };
}

/** `zone` has the `spot` or the `taker` that it stands for. Null if nothing would happen. */
export function dropOn(actor: Actor.Implementation, dragged: Dragged, zone: DOMStringMap): Drop | null {
  const { spot: to = "", taker: uuid } = zone;
  // Anybody may hand a thing over, but only the taker says where it goes.
  if (!actor.isOwner) {
    return "owner" in dragged && dragged.owner !== actor ? gift(dragged.owner, dragged.place, actor, "person") : null;
  }
  if ("owner" in dragged && dragged.owner === actor) {
    const taker = uuid && actorAt(uuid);
    return taker ? gift(actor, dragged.place, taker, "person") : ownMove(actor, dragged.place.thing.id, to);
  }
  const spot = to === "person" || to === "ground" ? to : placeOn(actor, to);
  if (!spot) return null;
  if ("owner" in dragged) return gift(dragged.owner, dragged.place, actor, spot);
  return {
    foresee: () => wouldBe([actor, (now) => gaining(now, [dragged.thing], spot)]),
    make: () => acquire(actor, dragged.item, spot),
  };
}
