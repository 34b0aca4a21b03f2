import { factsText, numberText, t } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import { exact } from "../../rules/exact";
import { loadText, speedText, speedUnder, stateText } from "../../service/rating/describe";
import { iconOf } from "../../service/sync/statuses";
import { templatePath } from "../window";

export const BAR_PARTIAL = templatePath("parts/bar");

/** The track runs this far past the last limit, so that the last tier has a stretch of its own. */
const OVERRUN = 1.15;

function roomText(rating: Rating): string {
  const index = rating.bands.findIndex(({ tier }) => tier === rating.tier);
  const [lighter, band, heavier] = [-1, 0, 1].map((step) => rating.bands[index + step]);
  if (!band?.limit || !heavier) {
    return t("bar.over", { load: loadText(rating.load.sub(lighter?.limit ?? exact(0)), rating) });
  }
  const figures = { load: loadText(band.limit.sub(rating.load), rating), tier: heavier.label };
  return t(band.open ? "bar.until" : "bar.room", figures);
}

/** What `parts/bar.hbs` draws, and the words that stand around it. */
export function barView(actor: Actor.Implementation, rating: Rating) {
  const { bands, tier, load, condition, penalties } = rating;
  const limits = bands.flatMap((band) => (band.limit ? { limit: band.limit, label: band.label } : []));
  const end = Math.max(1, ...limits.map(({ limit }) => limit.valueOf() * OVERRUN));
  const percent = (amount: number): number => Math.round(Math.min(1, Math.max(0, amount / end)) * 1000) / 10;
  const speed = speedUnder(actor, penalties);
  const worst = condition !== null || tier === bands.at(-1)?.tier;
  return {
    icon: iconOf(rating),
    state: stateText(rating),
    load: loadText(load, rating),
    room: roomText(rating),
    spoken: factsText([loadText(load, rating), roomText(rating)]),
    speed: speed && speedText(speed),
    tone: worst ? "bad" : tier === "normal" ? "good" : "warn",
    filled: percent(load.valueOf()),
    marks: limits.map(({ limit, label }) => ({
      at: percent(limit.valueOf()),
      label: numberText(limit.valueOf()),
      tooltip: t("bar.mark", { tier: label, load: loadText(limit, rating) }),
    })),
  };
}
