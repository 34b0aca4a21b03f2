import { worthOf } from "../gear/stacks";
import { dearestFirst, type Handover, type Lot } from "./lots";
import { CRAWL, limitsAt } from "./pace-limits";
import { type Party, type Sharing, talliesAfter } from "./party";
import { add, roomFor } from "./tally";
import { HOARD, type Terms } from "./terms";

/** Lots that are divided as one: all the coins of a denomination, or else a single stack. Dearest unit first. */
function heapsOf(lots: readonly Lot[]): { worth: number; lots: Lot[] }[] {
  const heaps = new Map<unknown, { worth: number; lots: Lot[] }>();
  for (const lot of lots) {
    const { denomination, count, units } = lot.thing;
    const key = denomination !== null && count.equals(units) ? denomination : lot;
    const heap = heaps.get(key) ?? { worth: worthOf(lot.thing), lots: [] };
    heap.lots.push(lot);
    heaps.set(key, heap);
  }
  return [...heaps.values()].sort((a, b) => b.worth - a.worth);
}

/** Each heap is divided evenly, and its odd pieces go to those who have had least, an owner first among equals. */
function divide(lots: readonly Lot[], sharers: readonly number[]): Handover[] {
  const shares = sharers.map((to) => ({ to, worth: 0, due: 0 }));
  const handovers: Handover[] = [];
  for (const heap of heapsOf(lots)) {
    const units = heap.lots.reduce((all, lot) => all + lot.units, 0);
    const owned = (to: number) => heap.lots.reduce((all, lot) => all + (lot.from === to ? lot.units : 0), 0);
    shares.sort((a, b) => a.worth - b.worth || owned(b.to) - owned(a.to) || a.to - b.to);
    for (const [rank, share] of shares.entries()) {
      share.due = Math.floor(units / shares.length) + Number(rank < units % shares.length);
      share.worth += share.due * heap.worth;
    }
    const undealt = heap.lots.map((lot) => ({ lot, units: lot.units }));
    for (const toOwner of [true, false]) {
      for (const rest of undealt) {
        for (const share of shares.filter(({ to }) => toOwner === (to === rest.lot.from))) {
          const taken = Math.min(rest.units, share.due);
          rest.units -= taken;
          share.due -= taken;
          if (taken && !toOwner) handovers.push({ lot: rest.lot, to: share.to, units: taken });
        }
      }
    }
  }
  return handovers;
}

/** Somebody who cannot carry all their share of the hoard leaves the cheapest of it behind. */
export function shareEqually({ held, paceLimits, lots }: Party, { members, slowest }: Terms): Sharing {
  const sharers = members.flatMap(({ hasShare }, index) => (hasShare ? index : []));
  if (!sharers.length) return { handovers: [], left: lots.filter(({ from }) => from === HOARD) };
  const due = divide(lots, sharers);
  const handovers = due.filter(({ lot }) => lot.from !== HOARD);
  const tallies = talliesAfter(held, handovers);
  const limits = limitsAt(paceLimits, Math.max(slowest, CRAWL));
  const left = new Map<Lot, number>();
  for (const { lot, to, units } of due.sort((a, b) => dearestFirst(a.lot, b.lot))) {
    const tally = tallies[to];
    if (lot.from !== HOARD || !tally) continue;
    const taken = roomFor(tally, lot, units, false, limits[to] ?? 0);
    tallies[to] = add(tally, lot, taken, false);
    if (taken) handovers.push({ lot, to, units: taken });
    if (taken < units) left.set(lot, (left.get(lot) ?? 0) + units - taken);
  }
  return { handovers, left: [...left].map(([lot, units]) => ({ ...lot, units })) };
}
