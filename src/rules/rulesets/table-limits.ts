/** The limits of a table's tiers, for one actor. */
import { exact, type Fraction, ONE } from "../exact";
import type { CapacityInput, TrackId } from "../load/ruleset";
import { type ScoreName, scoreBonus } from "../load/scores";
import { type Band, carrierBands } from "../load/tiers";
import { type Penalties, slowedTo } from "../penalties";
import type { Table, TableCapacity, TableLimit, TableTier } from "./table-data";

/** A table that goes by no score still rates only those who have a Strength. */
export function scoreUsedBy(capacity: TableCapacity): ScoreName {
  if (capacity.by === "nothing") return "strength";
  return capacity.by === "rows" ? (capacity.score ?? "strength") : capacity.by;
}

export const usesModifier = (capacity: TableCapacity): boolean => "modifier" in capacity && capacity.modifier === true;

/** The score or modifier that the table goes by. Null if the actor lacks that score. */
export function scoreFor({ strength, scores }: CapacityInput, { capacity }: Table): number | null {
  const name = scoreUsedBy(capacity);
  const value = name === "strength" ? (strength > 0 ? strength : null) : (scores[name]?.value ?? null);
  return value !== null && usesModifier(capacity) ? (scores[name]?.modifier ?? scoreBonus(value)) : value;
}

function capacityAt(score: number, capacity: TableCapacity): Fraction {
  if (capacity.by === "nothing") return ONE;
  if (capacity.by !== "rows") return exact(Math.max(score + (capacity.plus ?? 0), capacity.least ?? 0));
  const row = capacity.rows.find(({ upTo }) => Math.floor(score) <= upTo) ?? capacity.rows.at(-1);
  return exact(row?.factor ?? 1);
}

const limitOn = (track: TrackId, tier: TableTier): TableLimit => (track === "packed" ? tier : (tier.equipped ?? {}));

/** Each tier's limit, before any bonus or rounding. */
export function limitsAt(score: number, { tiers, capacity }: Table, track: TrackId): (Fraction | null)[] {
  const times = capacityAt(score, capacity);
  return tiers.map((tier) => {
    const { upTo, plus = 0 } = limitOn(track, tier);
    return upTo === undefined ? null : exact(upTo).mul(times).add(exact(plus));
  });
}

function penaltiesIn({ tier, penalties }: TableTier, { systemSpeeds }: CapacityInput): Penalties {
  const [setBySystem, free] = [systemSpeeds?.[tier], systemSpeeds?.normal?.walk];
  if (setBySystem) return { ...slowedTo(free ? setBySystem.walk / free : 1), setBySystem };
  return { ...slowedTo(penalties?.speed ?? 1), ...penalties };
}

export function bandsOf(input: CapacityInput, table: Table, track: TrackId): Band[] {
  const { carrier, capacityFactor, bonusCn, systemLimits } = input;
  const { unit, tiers, roundsUp, capacity } = table;
  const inUnits = (cn: number) => exact(cn).div(exact(unit.cn));
  function withBonus(limit: Fraction): Fraction {
    const raised = limit.mul(exact(capacityFactor)).add(inUnits(track === "packed" ? bonusCn : 0));
    return roundsUp ? raised.floor() : raised;
  }
  if (carrier) return carrierBands(carrier, (cn) => withBonus(inUnits(cn)));
  const limits =
    systemLimits?.[track] ??
    limitsAt(scoreFor(input, table) ?? 0, table, track).map((limit) => limit && withBonus(limit));
  const isScore = capacity.by !== "nothing" && capacity.by !== "rows";
  const bands = tiers.map((row, at) => ({
    tier: row.tier,
    label: row.label,
    icon: row.icon,
    limit: limits[at] ?? null,
    // By the packed limit on both tracks, so that their figures are out of the same tier's limits.
    isCapacity: isScore && !row.plus && exact(row.upTo ?? 0).equals(1),
    penalties: penaltiesIn(row, input),
  }));
  // A system may give a beast fewer steps than a character. Two tracks must keep the same tiers.
  const isEmpty = ({ limit }: Band, at: number) => limit !== null && limits[at - 1]?.equals(limit) === true;
  return systemLimits && !table.tracks ? bands.filter((band, at) => !isEmpty(band, at)) : bands;
}
