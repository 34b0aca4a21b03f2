import { DEFAULT_LOAD_INPUT, type LoadInput } from "../load/ruleset";
import { CARRIER_PRESETS } from "../load/tiers";
import type { ShareInput } from "./input";
import type { Lot } from "./lots";
import { bestPace, limitsAt, pacer } from "./pace-limits";
import { partyOf } from "./party";
import { grainsAndLumps } from "./placings";
import type { SharingPlan } from "./plan";
import { add, DUST, emptyTally, limitOf, loadOf, roomFor, type Space, spacesOf, spareFor, stripped } from "./tally";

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
function hired(party: readonly Space[], lots: readonly Lot[], hireling: Space): number | null {
  const [grains, lumps] = grainsAndLumps(lots);
  const spare = spareFor(lots);
  const spaces = party.map((space) => ({ ...space, room: spare(space) }));
  for (const lot of [...lumps, ...grains]) {
    for (let at = 0, rest = lot.units; rest > 0; at++) {
      if (at === party.length + MOST_HIRED) return null;
      const isNew = at === spaces.length;
      const space = spaces[at] ?? { ...hireling, room: spare(hireling) };
      if (isNew) spaces.push(space);
      const atHome = at === lot.from;
      const units =
        lot.slot || space.room + DUST >= lot.each ? roomFor(space.tally, lot, rest, atHome, space.limit) : 0;
      if (isNew && units === 0) return null;
      if (units === 0) continue;
      space.tally = add(space.tally, lot, units, atHome);
      space.room = spare(space);
      rest -= units;
    }
  }
  return spaces.length - party.length;
}

/** How many porters or mules, none of them slowed, would carry the excess. Null if the plan needs no help. */
export function helpNeeded(terms: ShareInput, plan: SharingPlan): HelpNeeded | null {
  const { members, rulebook } = terms;
  const paceIn = pacer(terms);
  const paceUnder = (loads: readonly number[]) =>
    members.map((member, at) => {
      const band = member.rating.bands.find((band) => (loads[at] ?? 0) <= limitOf(band));
      return band && !member.dead && !member.riding ? paceIn(member, band) : Infinity;
    });
  const fullPace = Math.min(...paceUnder([]));
  if (plan.pace >= fullPace && !plan.left.length) return null;
  const { held, paceLimits, lots } = partyOf({ ...terms, method: "fastest" }).party;
  const limits = limitsAt(paceLimits, bestPace(paceLimits));

  const bare = stripped(held, lots);
  function hire(bearer: LoadInput): number | null {
    const [limit = 0] = rulebook.rules.bands(bearer).map(limitOf);
    return hired(spacesOf(bare, limits), lots, { tally: emptyTally(bearer, rulebook.rules), limit });
  }

  const paces = paceUnder(bare.map(loadOf));
  const stuck = paces.flatMap((pace, at) => (pace < fullPace ? at : []));
  return { pace: Math.min(...paces), porters: hire(DEFAULT_LOAD_INPUT), mules: hire(MULE), stuck };
}
