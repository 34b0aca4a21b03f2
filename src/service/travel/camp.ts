/** Camps, and the rests that the GM orders. */

import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { isDead } from "../../hosts";
import { afterRest, HOUR, type Rest } from "../../rules/fatigue";
import { existingStack, type Transfer } from "../../rules/moves/move";
import {
  daysCarried,
  daysInUnit,
  type Meal,
  type Provision,
  type ProvisionSource,
  planMeals,
  type StackUse,
} from "../../rules/travel/provisions";
import type { Eaten } from "../../storage/message-flags";
import type { PartyId } from "../../storage/parties";
import { editableRecord } from "../clock/fatigue-actions";
import { canHold } from "../mover/stored-gear";
import { belongingsOf, ratingOf } from "../rating";
import { travellers } from "../rating/party";
import { members } from "../rating/roster";
import { mention } from "../rating/secrets";
import { carrierOf } from "../rating/tracking";
import { gearRules } from "../settings";
import { beginUndo, type CardLine, type OrderPlan, placeOrder, planFatigue, runOrder } from "./orders";

const CAMP_SECONDS = 8 * HOUR;

type Eater = Actor.Implementation;

const eaters = (party: PartyId): Eater[] => members(party).filter((actor) => !carrierOf(actor) && !isDead(actor));

const larderOf = (who: Actor.Implementation): ProvisionSource<Eater> => ({
  who,
  things: belongingsOf(who).things,
  rating: ratingOf(who),
});

const provisionsUsed = (): Provision[] => (gearRules().campWater ? ["food", "water"] : ["food"]);

/** The party's stock of food or water, and how many camps it will last. */
export function stockText(party: PartyId, kind: Provision): string {
  const [days, mouths] = [daysCarried(travellers(party).map(larderOf), kind).floor().valueOf(), eaters(party).length];
  if (days === 0) return t(`camp.${kind}.none`);
  const count = Math.floor(days / Math.max(1, mouths));
  return t(`camp.${kind}.${count > 0 ? "stock" : "scant"}`, { count, mouths, days });
}

function openedBundle({ place: { thing }, units, daysOver }: StackUse<Eater>): Eaten["opened"] {
  const left = daysOver.floor().valueOf();
  if (left === 0) return undefined;
  const kind = thing.kind === "water" ? "water" : "food";
  return {
    id: foundry.utils.randomID(),
    days: {
      name: t(`camp.${kind}.opened`),
      kind,
      units: left,
      cn: (thing.typedCn ?? thing.cn).div(thing.size).valueOf(),
      worth: (thing.worth ?? 0) / daysInUnit(thing).valueOf(),
    },
    used: daysInUnit(thing).mul(units).floor().valueOf() - left,
    owner: thing.owner,
  };
}

/** The remainder of an opened bundle stays in the same container, as single days. */
function servingOf(draw: StackUse<Eater>): { eaten: Eaten; transfers: Transfer[] } {
  const { from, place, units } = draw;
  const { thing, parent } = place;
  const { id, name } = thing;
  const opened = openedBundle(draw);
  const transfers: Transfer[] = [{ from: existingStack(from.uuid, { thing, units }), to: null }];
  if (opened) {
    const container = parent && canHold(from, parent.thing) ? parent.thing.id : null;
    transfers.push({
      from: { ...opened.days, denomination: null, newId: opened.id },
      to: { actor: from.uuid, container, owner: thing.owner },
    });
  }
  const source = JSON.stringify(from.items.get(id)?.toObject());
  return { eaten: { uuid: from.uuid, id, name, units, source, opened }, transfers };
}

function mealLine(kind: Provision, { eater, draws, short }: Meal<Eater>): CardLine {
  const things = draws.map(({ from, place: { thing } }) =>
    from === eater ? thing.name : t("camp.from", { thing: thing.name, holder: mention(from) }),
  );
  const outcome = short ? (draws.length > 0 ? "little" : "short") : "had";
  return { uuid: eater.uuid, text: t(`camp.${kind}.${outcome}`, { name: mention(eater), things }) };
}

function planCamp(party: PartyId): OrderPlan {
  const campers = travellers(party);
  if (campers.length === 0) throw new Refusal("party.empty");
  const larders = campers.map(larderOf);
  const meals = provisionsUsed().map((kind) => ({ kind, served: planMeals(eaters(party), larders, kind) }));
  const draws = [...new Set(meals.flatMap(({ served }) => served.flatMap((meal) => meal.draws)))];
  const servings = draws.map(servingOf);
  return {
    party,
    transfers: servings.flatMap(({ transfers }) => transfers),
    seconds: CAMP_SECONDS,
    marching: false,
    counts: "rests",
    fatigue: planFatigue(campers, (now) => afterRest(now, "overnight")),
    card: {
      id: foundry.utils.randomID(),
      heading: t("camp.made"),
      lines: meals.flatMap(({ kind, served }) => served.map((meal) => mealLine(kind, meal))),
      undo: { ...beginUndo(party, "camp"), advanced: CAMP_SECONDS, eaten: servings.map(({ eaten }) => eaten) },
    },
  };
}

export async function makeCamp(party: PartyId): Promise<void> {
  await runOrder(() => placeOrder(() => planCamp(party)));
}

function planRest(party: PartyId, one: Actor.Implementation | null, kind: Rest): OrderPlan {
  const heading = one ? t(`camp.rested.${kind}One`, { name: mention(one) }) : t(`camp.rested.${kind}`);
  if (one) editableRecord(one);
  return {
    party,
    ...(!one && { marching: false }),
    counts: "rests",
    fatigue: planFatigue(one ? [one] : travellers(party), (now) => afterRest(now, kind)),
    card: { id: foundry.utils.randomID(), heading, lines: [], undo: beginUndo(party, "rest") },
  };
}

/** For one actor, or with null the whole party, which halts. It takes no time and no food. */
export async function orderRest(party: PartyId, one: Actor.Implementation | null, kind: Rest): Promise<void> {
  await runOrder(() => placeOrder(() => planRest(party, one, kind)));
}
