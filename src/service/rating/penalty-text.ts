import { t } from "../../foundry/text";
import { type Aspect, penalisedAspects } from "../../hosts/shared/host";
import { exact } from "../../rules/exact";
import { HARD, type Penalties, type Speed, slows, speedCutIn } from "../../rules/penalties";

export const aspectName = (aspect: Aspect): string => t(`check.aspect.${aspect}`);

export const distanceText = (distance: number, unit: Speed["unit"]): string =>
  t(`unit.${unit}`, { distance: exact(distance).round(2).valueOf() });

function speedPenaltyText(penalties: Penalties, unit: Speed["unit"]): string {
  const { speed, speedCut } = penalties;
  if (speed === 0) return t("penalty.stopped");
  const percent = exact(speed).mul(100).round(1).valueOf();
  if (!speedCut) return t("penalty.speed", { percent });
  const cut = distanceText(speedCutIn(unit, penalties), unit);
  return speed === 1 ? t("penalty.speedCut", { cut }) : t("penalty.speedAndCut", { percent, cut });
}

/** Aspects that share one line if their penalties are equal, and both or neither must be applied by hand. */
const PAIRS = [
  { first: "dexAttack", second: "dexAc", both: "dex" },
  { first: "toHit", second: "ac", both: "combat" },
  { first: "saves", second: "checks", both: "rolls" },
] as const;

type Topic = Aspect | (typeof PAIRS)[number]["both"];

function penaltySize(topic: Topic, { initiative, toHit, ac, rolls }: Penalties): number {
  const sizes: Partial<Record<Topic, unknown>> = {
    initiative,
    toHit,
    combat: toHit,
    ac,
    saves: rolls,
    checks: rolls,
    rolls,
  };
  return Math.abs(Number(sizes[topic] ?? 0));
}

/** The unit of distances and, where it is known, the penalised run in it. */
type Distances = Pick<Speed, "unit"> & Partial<Pick<Speed, "run">>;

function runPenaltyText({ run: part }: Penalties, { unit, run }: Distances): string {
  if (part === 0 || run === 0) return t("penalty.noRun");
  return run
    ? t("penalty.runDistance", { distance: distanceText(run, unit) })
    : t("penalty.run", { part: exact(part) });
}

function topicText(topic: Topic, penalties: Penalties, distances: Distances): string {
  if (topic === "speed") return speedPenaltyText(penalties, distances.unit);
  if (topic === "run") return runPenaltyText(penalties, distances);
  if (topic === "initiative" && penalties.initiative === "last") return t("penalty.last");
  const amount = penaltySize(topic, penalties);
  const isRoll = topic === "saves" || topic === "checks" || topic === "rolls";
  return t(isRoll && amount === HARD ? `penalty.hard.${topic}` : `penalty.${topic}`, { amount });
}

/** The penalties in plain words. Those that the module cannot apply say so. */
export function penaltyTexts(penalties: Penalties, byHand: readonly Aspect[], distances: Distances): string[] {
  if (penalties.setBySystem) return slows(penalties) ? [t("penalty.bySystem")] : [];
  const aspects = penalisedAspects(penalties);
  // A run that slows just as the walk does is no penalty of its own, but its distance is worth giving.
  if (distances.run && penalties.run < 1 && !aspects.includes("run")) aspects.splice(1, 0, "run");
  const pairs = PAIRS.filter(
    ({ first, second }) =>
      aspects.includes(first) &&
      aspects.includes(second) &&
      byHand.includes(first) === byHand.includes(second) &&
      penaltySize(first, penalties) === penaltySize(second, penalties),
  );
  return aspects.flatMap((aspect) => {
    if (pairs.some(({ second }) => second === aspect)) return [];
    const penalty = topicText(pairs.find(({ first }) => first === aspect)?.both ?? aspect, penalties, distances);
    return byHand.includes(aspect) ? t("penalty.byHand", { penalty }) : penalty;
  });
}
