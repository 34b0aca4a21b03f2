/** How many porters or mules would let the party keep its full pace. */
import { reachableBands } from "../load/assess";
import { DEFAULT_LOAD_INPUT, type LoadInput } from "../load/ruleset";
import { type Band, CARRIER_PRESETS } from "../load/tiers";
import { splitBulkFromPieces } from "./bulk";
import type { Member, ShareInput } from "./input";
import type { Lot } from "./lots";
import { buildModel } from "./model";
import { bestPace, limitsAt, paceFinder } from "./pace-limits";
import type { SharingPlan } from "./plan";
import { addLot, emptyTally, limitOf, loadOf, type Space, toSpaces, unitsThatFit, withoutLots } from "./tally";

export const MOST_HIRED = 50;

export interface HelpNeeded {
  /** In feet a round: what the party could keep up with everything carried. */
  readonly pace: number;
  /** Null where even the most that might be hired would not do, and 0 where the party needs none. */
  readonly porters: number | null;
  readonly mules: number | null;
  /** The members whom no help brings to the party's full pace, since too much of their load cannot move. */
  readonly stuck: readonly number[];
}

const MULE: LoadInput = { ...DEFAULT_LOAD_INPUT, carrier: CARRIER_PRESETS.mule };

/** Deals the lots out, the largest first, and takes on one more hireling whenever nobody has room. */
function hiresNeeded(party: readonly Space[], lots: readonly Lot[], hireling: Space): number | null {
  const [bulk, pieces] = splitBulkFromPieces(lots);
  const spaces = party.map((space) => ({ ...space }));
  for (const lot of [...pieces, ...bulk]) {
    for (let at = 0, rest = lot.units; rest > 0; at++) {
      if (at === party.length + MOST_HIRED) return null;
      const isNew = at === spaces.length;
      const space = spaces[at] ?? { ...hireling };
      if (isNew) spaces.push(space);
      const atHome = at === lot.from;
      const units = unitsThatFit(space.tally, lot, rest, atHome, space.limit);
      if (isNew && units === 0) return null;
      if (units === 0) continue;
      space.tally = addLot(space.tally, lot, units, atHome);
      rest -= units;
    }
  }
  return spaces.length - party.length;
}

/** The hirelings must not be slowed themselves. Null if the plan needs no help. */
export function helpNeeded(input: ShareInput, plan: SharingPlan): HelpNeeded | null {
  const { members, rulebook } = input;
  const paceIn = paceFinder(input);
  const paceInBand = (member: Member, band?: Band) =>
    band && !member.dead && !member.riding ? paceIn(member, band) : Infinity;
  const paceUnder = (loads: readonly number[]) =>
    members.map((member, at) =>
      paceInBand(
        member,
        reachableBands(member.rating).find((band) => (loads[at] ?? 0) <= limitOf(band)),
      ),
    );
  const fullPace = Math.min(
    ...members.map((member) =>
      paceInBand(
        member,
        member.rating.bands.find((band) => limitOf(band) >= 0),
      ),
    ),
  );
  if (plan.pace >= fullPace && !plan.left.length) return null;
  const { tallies, paceLimits, lots } = buildModel({ ...input, method: "fastest" }).model;
  const limits = limitsAt(paceLimits, bestPace(paceLimits));

  const bare = withoutLots(tallies, lots);
  function hire(hireling: LoadInput): number | null {
    const [limit = 0] = rulebook.rules.bands(hireling).map(limitOf);
    return hiresNeeded(toSpaces(bare, limits), lots, { tally: emptyTally(hireling, rulebook.rules), limit });
  }

  const paces = paceUnder(bare.map(loadOf));
  const stuck = paces.flatMap((pace, at) => (pace < fullPace ? at : []));
  return { pace: Math.min(...paces), porters: hire(DEFAULT_LOAD_INPUT), mules: hire(MULE), stuck };
}
