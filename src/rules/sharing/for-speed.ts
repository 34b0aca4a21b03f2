import { fewest } from "../fewest";
import { arranger } from "./arrange";
import { atBestPace, fastest } from "./fastest";
import { dearestFirst, type Lot } from "./lots";
import { CRAWL, limitsAt, pacesOf } from "./pace-limits";
import { type Party, type Sharing, talliesAfter } from "./party";
import type { Effort } from "./search";
import { add, roomFor } from "./tally";
import { HOARD } from "./terms";

/** Enough to try everything for a small party. No number would be for a large one, whose steps also cost more. */
const stepsFor = ({ held, lots }: Party): number => (held.length * lots.length <= 64 ? 30_000 : 4000);

/** Of the hoard, the party takes what is worth most for its weight. The members' own things all come along. */
function takeWhatFits(party: Party, slowest: number, effort: Effort): Sharing {
  const { held, paceLimits, lots } = party;
  const own = lots.filter(({ from }) => from !== HOARD);
  const hoard = lots.filter(({ from }) => from === HOARD).sort(dearestFirst);
  const unladen = atBestPace(paceLimits, pacesOf(paceLimits), arranger(held, own, effort));
  // When somebody is stuck whatever is done, the others still take only what leaves them moving.
  const pace = Math.min(unladen?.pace || slowest, slowest);
  const limits = limitsAt(paceLimits, pace);

  const taking = (count: number) => arranger(held, [...own, ...hoard.slice(0, count)], { steps: 0 })(limits);
  const whole = hoard.length - fewest(hoard.length, (fewer) => taking(hoard.length - fewer) !== null);
  const handovers = [...(taking(whole) ?? (unladen?.pace ? unladen.handovers : []))];
  const tallies = talliesAfter(held, handovers);
  const taken = hoard.slice(0, whole);
  const left: Lot[] = [];
  for (const lot of hoard.slice(whole)) {
    let rest = lot.units;
    for (const [to, tally] of tallies.entries()) {
      const units = roomFor(tally, lot, rest, false, limits[to] ?? 0);
      if (units) handovers.push({ lot, to, units });
      tallies[to] = add(tally, lot, units, false);
      rest -= units;
    }
    if (rest < lot.units) taken.push({ ...lot, units: lot.units - rest });
    if (rest) left.push({ ...lot, units: rest });
  }
  // What stays may be one statue, and the rest no trouble at all.
  return { handovers: fastest({ ...party, lots: [...own, ...taken] }, pace, effort) ?? handovers, left };
}

/** Only a hoard can stay behind, so only with a hoard is there a pace too slow to accept. */
export function shareForSpeed(party: Party, slowest: number): Sharing {
  const effort = { steps: stepsFor(party) };
  const least = party.lots.some(({ from }) => from === HOARD) ? Math.max(slowest, CRAWL) : 0;
  const handovers = fastest(party, least, effort);
  return handovers ? { handovers, left: [] } : takeWhatFits(party, least, effort);
}
