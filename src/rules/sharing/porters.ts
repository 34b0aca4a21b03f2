import { fewest } from "../fewest";
import { CARRIER_PRESETS } from "../rulesets/carriers";
import { type Bearer, EMPTY_HANDED } from "../rulesets/ruleset";
import { arranger } from "./arrange";
import { bestPace, limitsAt, pacer } from "./pace-limits";
import { partyOf } from "./party";
import type { Plan } from "./plan";
import { emptyTally, limitOf, loadOf, stripped } from "./tally";
import type { Terms } from "./terms";

export const MOST_HIRED = 50;
const STEPS = 500;

export interface Help {
  /** In feet a round: what the party could keep up with everything carried. */
  readonly pace: number;
  /** Null where even the most that might be hired would not do, and 0 where the party needs none. */
  readonly porters: number | null;
  readonly mules: number | null;
  /** The members whom no help brings to the party's full pace, since too much of their load cannot move. */
  readonly stuck: readonly number[];
}

const MULE: Bearer = { ...EMPTY_HANDED, carrier: CARRIER_PRESETS.mule };

/** How many porters or mules, none of them slowed, would carry the excess. Null if the plan needs no help. */
export function helpNeeded(terms: Terms, plan: Plan): Help | null {
  const { members, rulebook } = terms;
  const { held, paceLimits, lots } = partyOf({ ...terms, method: "fastest" }).party;
  const [paceIn, least] = [pacer(terms), stripped(held, lots).map(loadOf)];
  const paceUnder = (loads: readonly number[]) =>
    members.map((member, at) => {
      const band = member.rating.bands.find((band) => (loads[at] ?? 0) <= limitOf(band));
      return band && !member.dead && !member.riding ? paceIn(member, band) : Infinity;
    });
  const fullPace = Math.min(...paceUnder([]));
  if (plan.pace >= fullPace && !plan.left.length) return null;
  const limits = limitsAt(paceLimits, bestPace(paceLimits));

  function hire(bearer: Bearer): number | null {
    const [unslowed] = rulebook.rules.bands(bearer).map(limitOf);
    const effort = { steps: STEPS };
    function suffice(count: number): boolean {
      const arrange = arranger([...held, ...new Array(count).fill(emptyTally(bearer, rulebook.rules))], lots, effort);
      return arrange([...limits, ...new Array(count).fill(unslowed)]) !== null;
    }
    const count = fewest(MOST_HIRED + 1, suffice);
    return count > MOST_HIRED ? null : count;
  }

  const paces = paceUnder(least);
  const stuck = paces.flatMap((pace, at) => (pace < fullPace ? at : []));
  return { pace: Math.min(...paces), porters: hire(EMPTY_HANDED), mules: hire(MULE), stuck };
}
