import { t } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import { exact } from "../../rules/exact";
import { KINDS } from "../../rules/gear/kinds";
import { bandFor } from "../../rules/rulesets/ruleset";

const MOST_SLOTS = 34;

const percentOf = (load: number, index: number): number => Math.round(100 * Math.min(1, Math.max(0, load - index)));

const slotsFor = <Slot>(count: number, slot: (index: number) => Slot): Slot[] =>
  Array.from({ length: Math.min(MOST_SLOTS, Math.ceil(count)) }, (_unused, index) => slot(index));

/** A character's load as a row of boxes, Fatigue and burdens first, and the backpack's as another. */
export function slotsView(rating: Rating): object | null {
  if (!rating.ruleset.features.slots || rating.bearer.carrier) return null;
  const { bands, fatigue, backpack } = rating;
  const load = rating.load.valueOf();
  const burdens = rating.lines.reduce(
    (all, { thing, load: cost }) => all + (thing && KINDS[thing.kind].burden ? cost.valueOf() : 0),
    0,
  );
  const lastLimit = Math.max(...bands.map(({ limit }) => limit?.valueOf() ?? 0));
  const markAt = (index: number) => (index < fatigue ? "fatigue" : index < fatigue + burdens ? "burden" : null);

  const own = slotsFor(Math.max(load, lastLimit + 1), (index) => {
    const band = bandFor(exact(index + 1), bands);
    const mark = markAt(index);
    return {
      number: index + 1,
      filled: percentOf(load, index),
      tone: band.tier === "normal" ? "" : band.limit && band.penalties.run > 0 ? "warn" : "bad",
      icon: mark && { fatigue: "fa-bed", burden: "fa-heart-crack" }[mark],
      tooltip: mark ? t(`ledger.slot.${mark}`) : t("ledger.slot.tier", { number: index + 1, tier: band.label }),
    };
  });
  const pack = backpack && {
    label: t("ledger.slot.backpack", { filled: backpack.filled, holds: backpack.holds }),
    slots: slotsFor(backpack.holds.valueOf(), (index) => ({
      number: index + 1,
      filled: percentOf(backpack.filled.valueOf(), index),
    })),
  };
  const more = Math.ceil(load) - MOST_SLOTS;
  return { own, more: more > 0 && `+${more}`, pack };
}
