import { listText, t, wordText } from "../../foundry/text";
import type { LightenPlan } from "../../rules/advice/lighten";
import { sum } from "../../rules/exact";
import { isSetDown } from "../../rules/gear/nesting";
import { goldValue } from "../../rules/gear/stacks";
import type { Portion, Thing } from "../../rules/gear/things";
import { penaltiesInBand, type Rating } from "../../rules/load/assess";
import { isInUse } from "../../rules/load/ruleset";
import type { Band } from "../../rules/load/tiers";
import { forecast } from "../../service/gear/forecast";
import { setDownMove } from "../../service/gear/set-down";
import type { ForecastOutcome } from "../../service/rating/forecast";
import { goldText, outcomeText, portionText, speedText, speedWithPenalties } from "../../service/rating/text";
import { pictureOf } from "../ledger/pictures";

/** False if the system gives no speed, or its own encumbrance decides it. */
function speedTextIn(actor: Actor.Implementation, rating: Rating, band: Band): string | false {
  const speed = !rating.input.hostSlows && speedWithPenalties(actor, penaltiesInBand(band, rating.input, rating));
  return speed ? speedText(speed) : false;
}

export function goalText(actor: Actor.Implementation, rating: Rating, band: Band): string {
  const speed = speedTextIn(actor, rating, band);
  return speed ? t("lighten.toSpeed", { speed, tier: band.label }) : wordText(band.label);
}

/** The list of goals has each tier's speed, so it is repeated only where it differs, as when DCC's armour comes off. */
function resultText(actor: Actor.Implementation, now: Rating, { rating, speed }: ForecastOutcome): string {
  const isListed = speed && speedText(speed) === speedTextIn(actor, now, rating.band);
  return outcomeText({ rating, speed: isListed ? null : speed });
}

/** What would go with each container that goes whole. */
function contentsOf({ places }: Rating, setDown: readonly Portion[]): Map<Thing, Portion[]> {
  const whole = setDown.filter(({ thing, units }) => units === thing.units);
  const contents = new Map<Thing, Portion[]>(whole.map(({ thing }) => [thing, []]));
  for (const place of places) {
    const { thing } = place;
    if (isSetDown(place)) continue;
    for (let outer = place.parent; outer; outer = outer.parent) {
      contents.get(outer.thing)?.push({ thing, units: thing.units });
    }
  }
  return contents;
}

export function planView(actor: Actor.Implementation, rating: Rating, { setDown }: LightenPlan): object {
  const then = forecast(() => setDownMove(actor, setDown))?.of(actor);
  const contents = contentsOf(rating, setDown);
  const all = [...setDown, ...[...contents.values()].flat()];
  const gold = sum(all.filter(({ thing }) => thing.treasure).map(goldValue));
  return {
    things: setDown.map((portion) => {
      const { thing } = portion;
      const inside = contents.get(thing) ?? [];
      return {
        text: portionText(portion),
        img: pictureOf(actor.items.get(thing.id), thing),
        inUse: isInUse(thing, rating.input),
        contents: inside.length > 0 && t("lighten.with", { things: listText(inside.map(portionText)) }),
      };
    }),
    worth: gold.gt(0) && t("lighten.worth", { gold: goldText(gold) }),
    result: then && resultText(actor, rating, then),
  };
}
