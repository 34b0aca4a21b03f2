/** Faults in a table whose fields are each valid. */
import { shortQuote } from "../rules/fields";
import type { TrackId } from "../rules/load/ruleset";
import { type Phrase, phrase } from "../rules/phrase";
import type { Table, TableLimit } from "../rules/rulesets/table-data";
import { limitsAt, scoreUsedBy, usesModifier } from "../rules/rulesets/table-limits";

export interface TableFault {
  /** As in `tiers.1.upTo`. */
  readonly field: string;
  readonly reason: Phrase;
}

/** The module's statuses that are no tier. */
const TAKEN_STATUSES = ["fatigued", "collapsed", "spent", "staggered"];

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_unused, at) => least + at);

/** The scores or modifiers at which limits must be sound. */
const scoresToTry = ({ capacity }: Table): number[] => (usesModifier(capacity) ? range(-3, 10) : range(3, 30));

function scoreName({ capacity }: Table): Phrase {
  const score = phrase(`score.${scoreUsedBy(capacity)}`);
  return usesModifier(capacity) ? phrase("score.modifier", { score }) : score;
}

const tracksOf = ({ tracks }: Table): TrackId[] => (tracks ? ["packed", "equipped"] : ["packed"]);

const limitField = (at: number, track: TrackId, key: keyof TableLimit): string =>
  `tiers.${at}.${track === "equipped" ? "equipped." : ""}${key}`;

function* tierFaults(table: Table): Generator<TableFault> {
  const { tiers } = table;
  for (const [at, row] of tiers.entries()) {
    const { tier, penalties, equipped } = row;
    const fault = (key: string, reason: Phrase) => ({ field: `tiers.${at}.${key}`, reason });
    const isLast = at === tiers.length - 1;
    if (at === 0 && tier !== "normal") yield fault("tier", phrase("table.firstIsNormal"));
    if (at === 0 && Object.keys(penalties ?? {}).length > 0) yield fault("penalties", phrase("table.firstIsFree"));
    if (TAKEN_STATUSES.includes(tier) || tiers.findIndex((other) => other.tier === tier) < at) {
      yield fault("tier", phrase("table.taken", { typed: tier }));
    }
    if (equipped && !table.tracks) yield fault("equipped", phrase("table.oneTrack"));
    for (const track of tracksOf(table)) {
      const { upTo, plus }: TableLimit = (track === "packed" ? row : equipped) ?? {};
      const field = limitField(at, track, "upTo");
      if (!isLast && upTo === undefined) yield { field, reason: phrase("table.missing") };
      if (isLast && (upTo ?? plus) !== undefined) yield { field, reason: phrase("table.lastHasNoLimit") };
    }
    if ((penalties?.run ?? 0) > (penalties?.speed ?? 1)) yield fault("penalties.run", phrase("table.runFaster"));
    if ((penalties?.speed ?? 1) > (tiers[at - 1]?.penalties?.speed ?? 1)) {
      yield fault("penalties.speed", phrase("table.faster"));
    }
  }
}

function* orderFaults(table: Table): Generator<TableFault> {
  const rows = table.capacity.by === "rows" ? table.capacity.rows : [];
  const row = rows.findIndex(({ upTo }, at) => upTo <= (rows[at - 1]?.upTo ?? -1));
  if (row > 0) return yield { field: `capacity.rows.${row}.upTo`, reason: phrase("table.order") };

  const scores = scoresToTry(table);
  for (const track of tracksOf(table)) {
    const fallsAt = scores.map((score) =>
      limitsAt(score, table, track).findIndex((limit, at, limits) => limit && limits[at - 1]?.gte(limit)),
    );
    const first = fallsAt.findIndex((at) => at > 0);
    if (first < 0) continue;
    const reason = fallsAt.includes(-1)
      ? phrase("table.orderAtScore", { score: scoreName(table), value: scores[first] ?? 0 })
      : phrase("table.order");
    yield { field: limitField(fallsAt[first] ?? 0, track, "upTo"), reason };
  }
}

/**
 * A first limit below 0 would penalise a character who carries nothing. It is not one of the conflicts, since a stored
 * or registered ruleset that has one must still be played.
 */
export const negativeLimitFaults = (table: Table): TableFault[] =>
  tracksOf(table).flatMap((track) => {
    const value = scoresToTry(table).findLast((score) => limitsAt(score, table, track)[0]?.lt(0));
    if (value === undefined) return [];
    const reason =
      table.capacity.by === "nothing"
        ? phrase("table.belowZero")
        : phrase("table.belowZeroAtScore", { score: scoreName(table), value });
    return { field: limitField(0, track, "plus"), reason };
  });

function* costFaults({ costs: { entries = {}, kinds = {}, heavy: _, ...classes }, pools = {} }: Table) {
  const groups = { "costs.entries": entries, "costs.kinds": kinds, costs: classes };
  for (const [group, costs] of Object.entries(groups)) {
    for (const [key, { pool, per, perCn }] of Object.entries(costs)) {
      if (per && perCn) yield { field: `${group}.${key}.perCn`, reason: phrase("table.perOrPerCn") };
      if (pool === undefined || Object.hasOwn(pools, pool)) continue;
      yield { field: `${group}.${key}.pool`, reason: phrase("table.noPool", { typed: shortQuote(pool) }) };
    }
  }
}

export const conflictsIn = (table: Table): TableFault[] => [
  ...tierFaults(table),
  ...orderFaults(table),
  ...costFaults(table),
];
