import { initiativePenalty } from "../../storage/initiative";

interface Tracker {
  readonly viewed: Combat.Implementation | null;
}

/** OSE gathers a side's rows under one heading. Whoever acts apart from their side is put back at their own turn. */
export function showPenalisedOrder({ viewed }: Tracker, tracker: HTMLElement): void {
  if (!viewed?.turns.some(({ initiative }) => initiative !== null)) return;
  const blocks: Element[] = [];
  for (const combatant of viewed.turns) {
    const row = tracker.querySelector(`[data-combatant-id="${combatant.id}"]`);
    if (!row) continue;
    const block = row.closest("[data-group-key]") ?? row;
    const latest = blocks.at(-1);
    if (!blocks.includes(block)) blocks.push(block);
    else if (block !== latest && initiativePenalty(combatant) !== 0) {
      latest?.after(row);
      blocks.push(row);
    }
  }
}
