import { nameOf } from "../../foundry/actors";
import { amountInField } from "../../foundry/amount";
import { t } from "../../foundry/text";
import { isDead } from "../../hosts/death";
import { exact } from "../../rules/exact";
import { goldInAll, haulSetDownBy, haulWith } from "../../service/gear/haul";
import { goldText, portionsText } from "../../service/gear/receipts";
import { stashes } from "../../service/gear/stashes";
import { strayBearers } from "../../service/gear/stray-haul";
import {
  closingLines,
  faultIn,
  forecastSettlement,
  type HaulLot,
  type Heir,
  type Part,
  type Settlement,
} from "../../service/party/settle";
import { ratingOf } from "../../service/rating";
import type { Forecast } from "../../service/rating/forecast";
import { travellers } from "../../service/rating/party";
import { portionText, stateText } from "../../service/rating/text";
import { idPart } from "../window";

/** Less than a gold piece either way is only an odd coin. */
function balanceText({ gold, due }: Heir): string | null {
  const difference = gold.sub(due);
  if (difference.abs().lte(1)) return null;
  return t(difference.gt(0) ? "settle.over" : "settle.under", { gold: goldText(difference.abs()) });
}

function becomesText({ actor }: Heir, after: Forecast | null): string | false {
  const then = after?.of(actor)?.rating;
  return then !== undefined && then.tier !== ratingOf(actor)?.tier && t("give.becomes", { tier: stateText(then) });
}

const heirRow = (heir: Heir, after: Forecast | null): object => ({
  uuid: heir.actor.uuid,
  key: idPart(heir.actor),
  name: nameOf(heir.actor),
  isDead: isDead(heir.actor),
  share: amountInField(exact(heir.share)),
  due: goldText(heir.due),
  things: portionsText(heir.parts),
  balance: balanceText(heir),
  becomes: becomesText(heir, after),
});

function oddText(odd: Part): string {
  if (odd.lot.worth.equals(0)) return t("settle.unpriced");
  return odd.units === odd.lot.units ? t("settle.allOdd") : t("settle.odd", { things: portionText(odd) });
}

function objectRow(lot: HaulLot, { kept }: Settlement): object {
  const { key, thing, worth, fate } = lot;
  const odd = fate === "divide" && kept.find((part) => part.lot === lot);
  const note = odd && oddText(odd);
  return { key, name: thing.name, text: portionText(lot), worth: amountInField(worth), fate, note };
}

/** Those whose haul is settled only if the GM ticks them. */
export const otherHolders = (): Actor.Implementation[] => [
  ...strayBearers(),
  ...stashes().flatMap(({ actor, lost }) => (lost ? [] : actor)),
];

const holderRows = (holders: readonly Actor.Implementation[], included: ReadonlySet<string>): object[] =>
  holders.flatMap((actor) => {
    const haul = haulWith(actor);
    const label = t("settle.include", { name: nameOf(actor), gold: goldText(goldInAll(haul)) });
    return haul.length > 0 ? { uuid: actor.uuid, key: idPart(actor), label, included: included.has(actor.uuid) } : [];
  });

export function settleView(settlement: Settlement, included: ReadonlySet<string>): object {
  const { lots, heirs } = settlement;
  const fault = faultIn(settlement);
  const after = fault ? null : forecastSettlement(settlement);
  const others = otherHolders();
  const setDown = [...travellers(), ...others].flatMap(haulSetDownBy);
  const living = heirs.filter(({ actor }) => !isDead(actor)).map(({ actor }) => [actor.uuid, nameOf(actor)]);
  return {
    holders: holderRows(others, included),
    setDown: setDown.length > 0 && t("settle.setDown", { things: portionsText(setDown) }),
    objects: lots.flatMap((lot) => (lot.isMoney ? [] : objectRow(lot, settlement))),
    fates: {
      divide: t("settle.divide"),
      keep: t("settle.keep"),
      sell: t("settle.sell"),
      ...Object.fromEntries(living),
    },
    heirs: heirs.map((heir) => heirRow(heir, after)),
    lines: fault ? [] : closingLines(settlement),
    fault: fault && t(fault),
  };
}
