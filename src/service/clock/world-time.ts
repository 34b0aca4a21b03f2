/** Marks steps of world time, so that every client can tell a rest or an order from ordinary time. */

import { markedOptions, markOf } from "../../foundry/documents";
import { Refusal } from "../../foundry/notify";
import { HOUR } from "../../rules/fatigue";
import type { PartyId } from "../../storage/parties";
import { partyOfActor } from "../rating/party";

/** A rest that has not moved the clock by now was cancelled, or failed. */
const REST_TIMEOUT_MS = 10_000;

const expectedRests = new Set<{ until: number; least: number }>();

interface StepMark {
  readonly rest: boolean;
  /** The party for which the time was added. */
  readonly party: PartyId;
  readonly ordered: boolean;
  /** The id of the order's journal. */
  readonly journal: string;
}

let lastStep: ({ from: number; to: number } & Partial<StepMark>) | null = null;

/** The journals of the orders that this tab has seen move the clock. */
const journalsSeen = new Set<string>();

/** How far this tab's latest write moved the clock, if it was late: another tab had finished its order meanwhile. */
let lateSeconds = 0;

/**
 * A calendar may give a rest a length of its own, and may tick while the rest is being saved. So the rest is this client's
 * next step that is as long as the host says, or an hour or more.
 */
export function expectRest(seconds: number): () => void {
  const rest = { until: performance.now() + REST_TIMEOUT_MS, least: Math.min(seconds, HOUR) };
  expectedRests.add(rest);
  return () => void expectedRests.delete(rest);
}

function markRest(key: string, value: unknown, options: object): void {
  const seconds = Number(value) - game.time.worldTime;
  if (key !== "core.time" || seconds <= 0 || markOf(options)) return;
  for (const rest of expectedRests) {
    if (seconds < rest.least) continue;
    expectedRests.delete(rest);
    if (performance.now() < rest.until) return void Object.assign(options, markedOptions({ rest: true }));
  }
}

export function watchRests(): void {
  Hooks.on("preCreateSetting", ({ key }, { value }, options) => markRest(key, value, options));
  Hooks.on("preUpdateSetting", ({ key }, { value }, options) => markRest(key, value, options));
}

/** Call for each step of world time, before it is counted. */
export function recordTimeStep(from: number, to: number, options: unknown): void {
  const mark = markOf<StepMark>(options);
  const isLate = journalsSeen.has(mark?.journal ?? "");
  if (mark?.journal) journalsSeen.add(mark.journal);
  if (isLate && mark?.thisTab) lateSeconds = to - from;
  lastStep = { ...mark, ...(isLate && { rest: true }), from, to };
}

const stepAt = (from: number | null, to: number) => (lastStep?.from === from && lastStep.to === to ? lastStep : null);

/** A game system's rest, or time that was added for another party than the actor's. Neither is marching. */
export function isIdleTime(actor: Actor.Implementation, from: number | null, to: number): boolean {
  const { rest = false, party } = stepAt(from, to) ?? {};
  return rest || (party !== undefined && party !== partyOfActor(actor));
}

/** A march or a camp has its own card, so the clock posts none. */
export const isOrderedTime = (from: number, to: number): boolean => stepAt(from, to)?.ordered ?? false;

/** Whether this tab has seen the order with this journal move the clock. */
export const wasTimeMovedBy = (journal: string): boolean => journalsSeen.has(journal);

export async function advanceWorldTime(seconds: number, mark: Partial<StepMark>): Promise<void> {
  const from = game.time.worldTime;
  await game.time.advance(seconds, markedOptions(mark));
  const late = lateSeconds;
  lateSeconds = 0;
  if (late !== 0) return void (await game.time.advance(-late, markedOptions({ rest: true, ordered: true })));
  if (game.time.worldTime === from) throw new Refusal("march.clockStuck");
}
