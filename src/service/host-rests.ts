/** Tells the hours that a game system's rest adds to the clock from marching, on every client. */
import { marked, markOf } from "../foundry/writes";

let expected: number | null = null;
let lastRest: { from: number; to: number } | null = null;

/** This client's next change to world time is a rest, if it is this long. */
export function expectRest(seconds: number): void {
  expected = seconds;
}

function markRest(key: string, value: unknown, options: object): void {
  if (key !== "core.time" || expected === null) return;
  if (Number(value) - game.time.worldTime === expected) Object.assign(options, marked({ rest: true }));
  expected = null;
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
