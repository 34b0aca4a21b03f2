/** Equal shares of what comes along. */
import { splitBulkFromPieces } from "./bulk";
import type { ShareInput } from "./input";
import type { Handover, Lot } from "./lots";
import type { ShareModel } from "./model";
import { limitsAt } from "./pace-limits";
import { type Budget, placeAll } from "./search";
import { addLot, talliesAfter, toSpaces, unitsThatFit, withoutLots } from "./tally";

/** Lots that are divided as one: all the coins of a denomination, or else a single stack. The most valuable unit first. */
function groupsToDivide(lots: readonly Lot[]): { worth: number; lots: Lot[] }[] {
  const groups = new Map<unknown, { worth: number; lots: Lot[] }>();
  for (const lot of lots) {
    const { denomination, count, units } = lot.thing;
    const key = denomination !== null && count.equals(units) ? denomination : lot;
    const group = groups.get(key) ?? { worth: lot.worth, lots: [] };
    group.lots.push(lot);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.worth - a.worth);
}

/** Each group is divided evenly, and its odd pieces go to those who have had least, an owner first among equals. `to` is a member. */
function divideEvenly(lots: readonly Lot[], sharers: readonly number[]): Handover[] {
  const shares = sharers.map((to) => ({ to, worth: 0, due: 0 }));
  const handovers: Handover[] = [];
  for (const group of groupsToDivide(lots)) {
    const units = group.lots.reduce((all, lot) => all + lot.units, 0);
    const owned = (to: number) => group.lots.reduce((all, lot) => all + (lot.holder === to ? lot.units : 0), 0);
    shares.sort((a, b) => a.worth - b.worth || owned(b.to) - owned(a.to) || a.to - b.to);
    for (const [rank, share] of shares.entries()) {
      share.due = Math.floor(units / shares.length) + Number(rank < units % shares.length);
      share.worth += share.due * group.worth;
    }
    const undealt = group.lots.map((lot) => ({ lot, units: lot.units }));
    for (const toOwner of [true, false]) {
      for (const rest of undealt) {
        for (const share of shares.filter(({ to }) => toOwner === (to === rest.lot.holder))) {
          const taken = Math.min(rest.units, share.due);
          rest.units -= taken;
          share.due -= taken;
          if (taken) handovers.push({ lot: rest.lot, to: share.to, units: taken });
        }
      }
    }
  }
  return handovers;
}

/**
 * Everybody carries as much of their share as the pace allows, and the rest goes to whoever has room. `known` is any
 * way to carry it all. If an even deal leaves no room for the large pieces, they go where `known` has them.
 */
export function shareEqually(
  model: ShareModel,
  pace: number,
  known: readonly Handover[],
  { members }: ShareInput,
  budget: Budget,
) {
  const { tallies: held, paceLimits, containers, lots } = model;
  const limits = limitsAt(paceLimits, pace);
  const sharers = members.flatMap(({ hasShare, dead }, at) => (hasShare && !dead ? at : []));
  const spacesFor = (member: number) => [
    ...containers.flatMap((container, at) => (container.member === member ? members.length + at : [])),
    member,
    ...(members[member]?.bearers ?? []),
  ];

  function deal(dealt: readonly Lot[]): Handover[] | null {
    const things = new Set(dealt.map(({ thing }) => thing));
    const handovers = known.filter(({ lot }) => !things.has(lot.thing));
    const tallies = withoutLots(talliesAfter(held, handovers), dealt);
    const rest = new Map(dealt.map((lot) => [lot, lot.units]));
    const keptFirst = ({ lot, to }: Handover) => Number(lot.holder !== to);
    const shares = divideEvenly(dealt, sharers).sort((a, b) => keptFirst(a) - keptFirst(b) || b.lot.each - a.lot.each);
    for (const { lot, to: member, units: share } of shares) {
      let due = share;
      for (const to of [...(lot.holder === member ? [lot.from] : []), ...spacesFor(member)]) {
        const [tally, atHome] = [tallies[to], to === lot.from];
        const units = tally ? unitsThatFit(tally, lot, due, atHome, limits[to] ?? 0) : 0;
        if (!tally || !units) continue;
        tallies[to] = addLot(tally, lot, units, atHome);
        if (!atHome) handovers.push({ lot, to, units });
        due -= units;
      }
      rest.set(lot, (rest.get(lot) ?? 0) - share + due);
    }
    const over = [...rest].flatMap(([lot, units]) => (units && lot.kept !== "free" ? { ...lot, units } : []));
    const placed = placeAll(toSpaces(tallies, limits), over, { steps: budget.steps + 2 * over.length + 1 });
    return placed && [...handovers, ...placed];
  }

  return (sharers.length > 0 && (deal(lots) ?? deal(splitBulkFromPieces(lots)[0]))) || known;
}
