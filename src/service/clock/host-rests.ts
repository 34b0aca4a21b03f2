/** Tells the hours that a game system's rest adds to the clock from marching, on every client. */
import { marked, markOf } from "../../foundry/writes";

/** A rest that has not moved the clock by now was cancelled, or failed. */
const PATIENCE_MS = 10_000;

let expected: { seconds: number; until: number }[] = [];
let lastRest: { from: number; to: number } | null = null;

/** This client's next step of world time that is this long is a rest. */
export function expectRest(seconds: number): void {
  expected.push({ seconds, until: performance.now() + PATIENCE_MS });
}

function markRest(key: string, value: unknown, options: object): void {
  if (key !== "core.time") return;
  const live = expected.filter(({ until }) => performance.now() < until);
  const rest = live.find(({ seconds }) => seconds === Number(value) - game.time.worldTime);
  expected = live.filter((other) => other !== rest);
  if (rest) Object.assign(options, marked({ rest: true }));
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
