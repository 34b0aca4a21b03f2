import { exact } from "./exact";
import { type Condition, conditionOf, type Marcher } from "./fatigue";
import { isSetDown, nest, type Place } from "./gear/nesting";
import { FULL_SPEED, type Penalties, STOPPED } from "./penalties";
import { type Phrase, phrase } from "./phrase";
import { bez, bezSix } from "./rulesets/bez";
import type { HouseRules } from "./rulesets/house-rules";
import { onus } from "./rulesets/onus";
import { type Band, type Bearer, bandFor, type Ruleset, type Tier, type Weighing } from "./rulesets/ruleset";

export const RULESETS = { bez, "bez-six": bezSix, onus } as const satisfies Record<string, Ruleset>;

export type RulesetId = keyof typeof RULESETS;

export const MOST_ITEMS = 10_000;
const MOST_LEVELS = 50;

/** A ruleset as one table plays it. */
export interface Rulebook {
  readonly ruleset: RulesetId;
  readonly rules: HouseRules;
}

export interface Rating extends Weighing, Rulebook {
  readonly bearer: Bearer;
  readonly places: readonly Place[];
  readonly bands: readonly Band[];
  readonly tier: Tier;
  /** The level that counts: 0 under BEz, and for a carrier. */
  readonly fatigue: number;
  readonly condition: Condition;
  /** Those in force, which may be fewer than the tier's. */
  readonly penalties: Penalties;
}

export interface Unrated {
  readonly unrated: Phrase;
}

export const ifRated = (result: Rating | Unrated | null): Rating | null =>
  result && "unrated" in result ? null : result;

export const tires = ({ ruleset }: Rulebook, { carrier }: Bearer): boolean => RULESETS[ruleset].tires && !carrier;

/** What a band would do to this bearer, given their boots, their Fatigue and the host's own encumbrance. */
export function penaltiesIn({ tier, penalties }: Band, bearer: Bearer, rulebook: Rulebook): Penalties {
  if (tires(rulebook, bearer) && conditionOf(bearer.fatigue, tier)) return { ...penalties, ...STOPPED };
  const spared = bearer.ignoreSpeed || (bearer.hostSlows && penalties.speed > 0);
  return spared ? { ...penalties, ...FULL_SPEED } : penalties;
}

export function assess(bearer: Bearer, rulebook: Rulebook): Rating | Unrated {
  if (!bearer.carrier && !(bearer.strength > 0)) return { unrated: phrase("unrated.strength") };
  const { places, deepest, warnings: misplaced } = nest(bearer.things);
  if (deepest > MOST_LEVELS) return { unrated: phrase("unrated.nesting", { most: MOST_LEVELS }) };

  const ruleset: Ruleset = RULESETS[rulebook.ruleset];
  const weighing = ruleset.weigh(bearer, places, rulebook.rules);
  const bands = ruleset.bands(bearer, rulebook.rules);
  const band = bandFor(weighing.load, bands);
  const warnings = [...weighing.warnings, ...misplaced];
  for (const place of places) {
    const { thing } = place;
    if (thing.warnings.length) warnings.push(...thing.warnings);
    if (thing.equipped && isSetDown(place)) {
      warnings.push(phrase("warning.equippedButDropped", { name: thing.name }));
    }
  }
  const tired = tires(rulebook, bearer);
  return {
    ...weighing,
    ruleset: rulebook.ruleset,
    rules: rulebook.rules,
    bearer,
    places,
    bands,
    warnings,
    tier: band.tier,
    fatigue: tired ? bearer.fatigue.level : 0,
    condition: tired ? conditionOf(bearer.fatigue, band.tier) : null,
    penalties: penaltiesIn(band, bearer, rulebook),
  };
}

/** The same bearer's load with other things in place of their own. */
export function loadWith({ bearer, ruleset, rules }: Rating, things: Bearer["things"]): Weighing["load"] {
  return RULESETS[ruleset].weigh({ ...bearer, things }, nest(things).places, rules).load;
}

export const marcherOf = ({ bearer, load, fatigue, bands }: Rating): Marcher => ({
  strength: bearer.strength,
  tierAt: (level) => bandFor(load.add(exact(level - fatigue)), bands).tier,
});
