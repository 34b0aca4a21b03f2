/** What dropping a thing on a part of the ledger would do. */
import { actorAt, mayObserve, nameOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { nest, type Place } from "../../rules/gear/nesting";
import { isMovable } from "../../rules/gear/stacks";
import { canGo, type Spot } from "../../rules/kit/spots";
import { acquire, forecastAcquiring } from "../../service/gear/acquire";
import { placeOn } from "../../service/gear/carried";
import { forecast } from "../../service/gear/forecast";
import { giftMove, givePortion } from "../../service/gear/give";
import { moveFor } from "../../service/gear/rearrange";
import { stashOf } from "../../service/gear/stashes";
import { belongingsOf } from "../../service/rating";
import { outcomeText } from "../../service/rating/figures";
import type { Forecast } from "../../service/rating/foreseen";
import { agreesToFetch } from "../pick-up";
import { mayUse } from "../stashes/far";
import type { Dragged } from "./dragged";
import { askToMove } from "./questions";

export interface Drop {
  foresee(): Forecast | null | Promise<Forecast | null>;
  make(): Promise<void>;
}

/** A sentence for each actor whose things would change, and for whoever carries them. */
export const wouldBe = (after: Forecast | null): string[] =>
  (after?.actors ?? []).flatMap((actor) => {
    const then = after?.of(actor);
    return then ? t("ledger.wouldBe", { name: nameOf(actor), figures: outcomeText(then, mayObserve(actor)) }) : [];
  });

function gift(giver: Actor.Implementation, place: Place, taker: Actor.Implementation, spot: Spot): Drop | null {
  const { thing } = place;
  if (spot === "ground" || !isMovable(thing)) return null;
  const portion = { thing, units: thing.units };
  const container = spot === "person" ? undefined : spot.thing.id;
  return {
    foresee: () => forecast(() => giftMove(giver, portion, taker, container)),
    async make() {
      const mayReach = await (stashOf(taker) ? mayUse(taker, [giver]) : mayUse(giver, [taker]));
      if (mayReach && (await agreesToFetch(giver, place))) await givePortion(giver, portion, taker, container);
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
    foresee: () => forecast(() => moveFor(actor, place, place.thing.units, spot)),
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
    foresee: () => forecastAcquiring(actor, dragged.item, spot),
    make: () => acquire(actor, dragged.item, spot),
  };
}
