import { exact } from "../exact";
import type { FatigueCondition, FatigueRules, Marcher } from "../fatigue";
import { type Fullness, overfull, percentFull } from "../gear/fullness";
import { isSetDown, nest, type PlacedThing } from "../gear/nesting";
import { memoize, rememberedFrom, rememberedLast, rememberedList } from "../memoize";
import { FULL_SPEED, type Penalties, STOPPED, type Tier } from "../penalties";
import { type Phrase, phrase } from "../phrase";
import type { CapacityInput, LoadInput, Rulebook, Rules, Weighing } from "./ruleset";
import { type Band, bandFor } from "./tiers";

export type { Rulebook };

export const MAX_ITEMS = 10_000;
const MAX_DEPTH = 50;

export interface Rating extends Weighing, Rulebook {
  readonly input: LoadInput;
  readonly places: readonly PlacedThing[];
  readonly bands: readonly Band[];
  readonly band: Band;
  readonly tier: Tier;
  /** The level that counts: 0 under a ruleset without Fatigue, and for a carrier. */
  readonly fatigue: number;
  readonly condition: FatigueCondition;
  /** Those in force, which may be fewer than the tier's. */
  readonly penalties: Penalties;
}

export interface Unrated {
  readonly unrated: Phrase;
}

export const ratingOrNull = (result: Rating | Unrated | null): Rating | null =>
  result && "unrated" in result ? null : result;

/** Null for a bearer who does not tire. */
export const fatigueRules = ({ ruleset }: Rulebook, { carrier }: LoadInput): FatigueRules | null =>
  carrier ? null : ruleset.features.fatigue;

export const hasFatigue = (rulebook: Rulebook, bearer: LoadInput): boolean => fatigueRules(rulebook, bearer) !== null;

/** What a band would do to this bearer, given their boots, their Fatigue and the host's own encumbrance. */
export function penaltiesInBand({ tier, penalties }: Band, bearer: LoadInput, rulebook: Rulebook): Penalties {
  if (fatigueRules(rulebook, bearer)?.conditionOf(bearer.fatigue, tier)) return { ...penalties, ...STOPPED };
  const spared = bearer.ignoreSpeed || (bearer.hostSlows && penalties.speed > 0);
  return spared ? { ...penalties, ...FULL_SPEED } : penalties;
}

/** Containers with more in them than they hold, but for a worn backpack: its slots are its only limit. */
export const overfullContainers = (places: readonly PlacedThing[], { backpack }: Weighing): Fullness[] =>
  overfull(places).filter(({ place }) => place.thing !== backpack?.thing || place.thing.weightless);

/** What a container holds is a weight, which would mean little where the ruleset does not count in cn. */
const overfullWarnings = memoize(({ cnPerUnit }: Rules) =>
  rememberedList(
    memoize(
      ({
        place: {
          thing: { name },
        },
        filled,
        over,
      }: Fullness) =>
        cnPerUnit.equals(1)
          ? phrase("warning.overCapacity", { name, filled, capacity: filled.sub(over) })
          : phrase("warning.tooFull", { name, percent: percentFull(filled, filled.sub(over)) }),
    ),
  ),
);

function warningsOf(place: PlacedThing): readonly Phrase[] {
  const { name, equipped, warnings } = place.thing;
  return equipped && isSetDown(place) ? [...warnings, phrase("warning.equippedButDropped", { name })] : warnings;
}

const warningsAmong = rememberedFrom(
  (place: PlacedThing) => warningsOf(place).length > 0,
  (places) => places.flatMap(warningsOf),
);

/** Gear changes far more often than what a bearer can carry. */
const bandsUnder = memoize((rules: Rules) => rememberedLast((physique: CapacityInput) => rules.bands(physique)));

export function assess(bearer: LoadInput, rulebook: Rulebook): Rating | Unrated {
  if (!bearer.carrier && !(bearer.strength > 0)) return { unrated: phrase("unrated.strength") };
  const { places, deepest, warnings: misplaced } = nest(bearer.things);
  if (deepest > MAX_DEPTH) return { unrated: phrase("unrated.nesting", { most: MAX_DEPTH }) };

  const { ruleset, rules } = rulebook;
  const weighing = rules.weigh(bearer, places);
  const { strength, con, conBonus, carrier, capacityFactor, bonusCn, bonusBurthen } = bearer;
  const bands = bandsUnder(rules)({ strength, con, conBonus, carrier, capacityFactor, bonusCn, bonusBurthen });
  const band = bandFor(weighing.load, bands);
  const warnings = weighing.warnings.concat(
    misplaced,
    warningsAmong(places),
    overfullWarnings(rules)(overfullContainers(places, weighing)),
  );
  const tiring = fatigueRules(rulebook, bearer);
  // Spelt out, since spreading an object and adding to it is many times slower.
  const { load, lines, pooled, backpack, roundedUp } = weighing;
  return {
    load,
    lines,
    pooled,
    backpack,
    roundedUp,
    ruleset,
    rules,
    input: bearer,
    places,
    bands,
    band,
    warnings,
    tier: band.tier,
    fatigue: tiring ? bearer.fatigue.level : 0,
    condition: tiring?.conditionOf(bearer.fatigue, band.tier) ?? null,
    penalties: penaltiesInBand(band, bearer, rulebook),
  };
}

/** The same bearer's load with other things in place of their own. */
export function loadWith({ input: bearer, rules }: Rating, things: LoadInput["things"]): Weighing["load"] {
  return rules.weigh({ ...bearer, things }, nest(things).places).load;
}

export const marcherOf = ({ input: bearer, load, fatigue, bands }: Rating): Marcher => ({
  strength: bearer.strength,
  tierAt: (level) => bandFor(load.add(exact(level - fatigue)), bands).tier,
});
