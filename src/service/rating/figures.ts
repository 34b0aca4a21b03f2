/** Loads as a player can say them aloud. Under a ruleset of slots, that is in quarters, or in thirds that are exact. */
import { factsText, t } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import { exact, type Fraction } from "../../rules/exact";
import { capacityBand } from "../../rules/rulesets/ruleset";
import { figureText, loadText, speedText, stateText } from "./describe";
import type { Outcome } from "./foreseen";

type Rounding = "floor" | "ceil" | "round";
type Rated = Pick<Rating, "ruleset">;

const QUARTER = exact("1/4");

function said(load: Fraction, rated: Rated, rounding: Rounding, text: typeof loadText): string {
  if (!rated.ruleset.unit.fractions || load.d <= QUARTER.d) return text(load, rated);
  if (load.lt(QUARTER)) return t("unit.under", { amount: text(QUARTER, rated) });
  return t("unit.about", { amount: text(load.div(QUARTER)[rounding]().mul(QUARTER), rated) });
}

/** `3½`, `about ¾` or `under ¼`. */
export const roughFigure = (load: Fraction, rated: Rated, rounding: Rounding = "round"): string =>
  said(load, rated, rounding, figureText);

/** The same with its unit. */
export const roughLoad = (load: Fraction, rated: Rated, rounding: Rounding = "round"): string =>
  said(load, rated, rounding, loadText);

/** A whole load. It is rounded as it is when the tier is chosen, so it never seems to lie in another. */
export const carriedText = (rating: Pick<Rating, "ruleset" | "load" | "band">): string =>
  roughLoad(rating.load, rating, rating.band.open ? "floor" : "ceil");

/** How full the bearer is: `10¼ of 13 Burthen`, or `1,010 of 1,200 cn`. */
export function fullnessText(rating: Pick<Rating, "ruleset" | "load" | "band" | "bands">): string {
  const { limit, open } = capacityBand(rating.bands) ?? {};
  if (!limit) return carriedText(rating);
  return t("unit.outOf", {
    load: roughFigure(rating.load, rating, rating.band.open ? "floor" : "ceil"),
    // Where loads are rounded down, a limit is the first whole number that is too much.
    capacity: roughLoad(open ? limit.sub(1) : limit, rating, "floor"),
  });
}

/** A forecast's tier, load and speed. */
export const outcomeText = ({ rating, speed }: Outcome, showsLoad = true): string =>
  factsText([stateText(rating), showsLoad && carriedText(rating), speed && speedText(speed)]);
