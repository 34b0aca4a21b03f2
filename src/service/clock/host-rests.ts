/** Tells the hours that a rest adds to the clock from marching, on every client. */
import { marked, markOf } from "../../foundry/writes";

/** A rest that has not moved the clock by now was cancelled, or failed. */
const PATIENCE_MS = 10_000;

const expected = new Set<{ until: number }>();
let lastRest: { from: number; to: number } | null = null;

/** This client's next step forwards is a rest, however long: a calendar may run the clock on to sunrise. */
export function expectRest(): () => void {
  const rest = { until: performance.now() + PATIENCE_MS };
  expected.add(rest);
  return () => void expected.delete(rest);
}

function markRest(key: string, value: unknown, options: object): void {
  if (key !== "core.time" || Number(value) <= game.time.worldTime) return;
  for (const rest of expected) {
    expected.delete(rest);
    if (performance.now() < rest.until) return void Object.assign(options, marked({ rest: true }));
  }
}

export function watchRests(): void {
  Hooks.on("preCreateSetting", ({ key }, { value }, options) => markRest(key, value, options));
  Hooks.on("preUpdateSetting", ({ key }, { value }, options) => markRest(key, value, options));
}

/** Call for each step of world time, before it is counted. */
export function noteStep(from: number, to: number, options: unknown): void {
  lastRest = markOf<{ rest: true }>(options)?.rest ? { from, to } : null;
}

export const isRestTime = (from: number, to: number): boolean => lastRest?.from === from && lastRest.to === to;
