import { RULESETS } from "../assess";
import { FRESH } from "../fatigue";
import { fewest } from "../fewest";
import { CARRIER_PRESETS } from "../rulesets/carriers";
import type { Bearer } from "../rulesets/ruleset";
import { arranger } from "./arrange";
import { bestPace, limitsAt, pacer } from "./pace-limits";
import { partyOf } from "./party";
import type { Plan } from "./plan";
import { limitOf, type Tally } from "./tally";
import type { Terms } from "./terms";

export const MOST_HIRED = 50;
const STEPS = 2000;

export interface Help {
  /** In feet a round: what the party could keep up with everything carried. */
  readonly pace: number;
  /** Null where even the most that might be hired would not do, and 0 where the party needs none. */
  readonly porters: number | null;
  readonly mules: number | null;
  /** The members whom no help brings to the party's full pace, since too much of their load cannot move. */
  readonly stuck: readonly number[];
}

const PORTER: Bearer = {
  things: [],
  spells: [],
  strength: 10,
  margin: 0,
  casterLevel: 0,
  carrier: null,
  bonusCn: 0,
  bonusBurthen: 0,
  ignoreSpeed: false,
  hostSlows: false,
  equips: true,
  staggered: false,
  fatigue: FRESH,
};

const MULE: Bearer = { ...PORTER, carrier: CARRIER_PRESETS.mule };

const EMPTY_HANDED: Tally = { fixed: 0, bulk: 0, packFixed: 0, packBulk: 0, overfull: false, worn: 0 };

/** How many porters or mules, none of them slowed, would carry the excess. Null if the plan needs no help. */
export function helpNeeded(terms: Terms, plan: Plan): Help | null {
  const { members, rulebook } = terms;
  const paceIn = pacer(members);
  const fullPace = Math.min(
    ...members.flatMap((member) => member.rating.bands.map((band) => paceIn(member, band))[0] ?? []),
  );
  if (plan.pace >= fullPace && !plan.left.length) return null;

  const { held, paceLimits, lots } = partyOf({ ...terms, method: "fastest" });
  const pace = bestPace(paceLimits);
  const limits = limitsAt(paceLimits, pace);

  function hire(bearer: Bearer): number | null {
    const [unslowed] = RULESETS[rulebook.ruleset].bands(bearer, rulebook.rules).map(limitOf);
    const effort = { steps: STEPS };
    function suffice(count: number): boolean {
      const arrange = arranger([...held, ...new Array(count).fill(EMPTY_HANDED)], lots, effort);
      return arrange([...limits, ...new Array(count).fill(unslowed)]) !== null;
    }
    const count = fewest(MOST_HIRED + 1, suffice);
    return count > MOST_HIRED ? null : count;
  }

  const stuck = paceLimits.flatMap(([lightest], index) => (lightest && lightest.pace < fullPace ? index : []));
  return { pace, porters: hire(PORTER), mules: hire(MULE), stuck };
}
