/** Who eats and drinks in a camp, and the moves and the card's lines for what they use. */

import { t } from "../../foundry/text";
import { isDead } from "../../hosts";
import { isSetDown, nest } from "../../rules/gear/nesting";
import type { Move } from "../../rules/moves/move";
import {
  daysCarried,
  daysUsed,
  type Meal,
  type Provision,
  type ProvisionSource,
  type StackUse,
} from "../../rules/travel/provisions";
import type { PartyId } from "../../storage/parties";
import { refillTransfers, type UsedUp, useDays } from "../gear/use-up";
import { belongingsOf, ratingOf } from "../rating";
import { bringsGear, gearBearers } from "../rating/party";
import { members } from "../rating/roster";
import { mention } from "../rating/secrets";
import { carrierOf, needsMeals } from "../rating/tracking";
import { gearRules } from "../settings";
import type { CardLine } from "./orders";

type Eater = Actor.Implementation;

export const eaters = (party: PartyId): Eater[] =>
  members(party).filter((actor) => !carrierOf(actor) && !isDead(actor) && needsMeals(actor));

export const larderOf = (who: Actor.Implementation): ProvisionSource<Eater> => ({
  who,
  things: bringsGear(who) ? belongingsOf(who).things : [],
  rating: ratingOf(who),
});

export const provisionsUsed = (): Provision[] => (gearRules().campWater ? ["food", "water"] : ["food"]);

/** The party's stock of food or water, and how many camps it will last. */
export function stockText(party: PartyId, kind: Provision): string {
  const [days, mouths] = [daysCarried(gearBearers(party).map(larderOf), kind).floor().valueOf(), eaters(party).length];
  if (days === 0) return t(`camp.${kind}.none`);
  const count = Math.floor(days / Math.max(1, mouths));
  return t(`camp.${kind}.${count > 0 ? "stock" : "scant"}`, { count, mouths, days });
}

export const servingOf = (draw: StackUse<Eater>): UsedUp => useDays(draw.from, draw.place, daysUsed(draw));

/** Fills every waterskin that the party has with it. */
export const refillMove = (party: PartyId): Move => ({
  transfers: gearBearers(party).flatMap((actor) => {
    const carried = nest(belongingsOf(actor).things).places.filter((place) => !isSetDown(place));
    return refillTransfers(
      actor,
      carried.map(({ thing }) => thing),
    );
  }),
});

export function mealLine(kind: Provision, { eater, draws, short }: Meal<Eater>): CardLine {
  const things = draws.map(({ from, place: { thing } }) =>
    from === eater ? thing.name : t("camp.from", { thing: thing.name, holder: mention(from) }),
  );
  const outcome = short ? (draws.length > 0 ? "little" : "short") : "had";
  return { uuid: eater.uuid, text: t(`camp.${kind}.${outcome}`, { name: mention(eater), things }) };
}
