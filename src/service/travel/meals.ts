/** Who eats and drinks in a camp, and the moves and the card's lines for what they use. */

import { t } from "../../foundry/text";
import { isDead } from "../../hosts";
import { existingStack, type Transfer } from "../../rules/moves/move";
import {
  daysCarried,
  daysInUnit,
  type Meal,
  type Provision,
  type ProvisionSource,
  type StackUse,
} from "../../rules/travel/provisions";
import type { Eaten } from "../../storage/message-flags";
import type { PartyId } from "../../storage/parties";
import { canHold } from "../mover/stored-gear";
import { belongingsOf, ratingOf } from "../rating";
import { gearBearers } from "../rating/party";
import { members } from "../rating/roster";
import { mention } from "../rating/secrets";
import { carrierOf } from "../rating/tracking";
import { gearRules } from "../settings";
import type { CardLine } from "./orders";

type Eater = Actor.Implementation;

export const eaters = (party: PartyId): Eater[] =>
  members(party).filter((actor) => !carrierOf(actor) && !isDead(actor));

export const larderOf = (who: Actor.Implementation): ProvisionSource<Eater> => ({
  who,
  things: belongingsOf(who).things,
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
export function servingOf(draw: StackUse<Eater>): { eaten: Eaten; transfers: Transfer[] } {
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

export function mealLine(kind: Provision, { eater, draws, short }: Meal<Eater>): CardLine {
  const things = draws.map(({ from, place: { thing } }) =>
    from === eater ? thing.name : t("camp.from", { thing: thing.name, holder: mention(from) }),
  );
  const outcome = short ? (draws.length > 0 ? "little" : "short") : "had";
  return { uuid: eater.uuid, text: t(`camp.${kind}.${outcome}`, { name: mention(eater), things }) };
}
