import type { Change } from "../../foundry/compatibility";
import { storedText } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import { exact } from "../../rules/exact";
import { type Penalties, penalisedSpeed, type Speed, slows, speedCutIn, unpenalisedWalk } from "../../rules/penalties";
import { penaltiesOn } from "../../storage/effect";
import { override } from "./changes";

/** For a game with no running speed of its own, where a run is twice a walk. */
export const speedFromWalk = (walk: number | null, unit: Speed["unit"] = "ft"): Speed | null =>
  walk === null ? null : { walk, run: 2 * walk, unit };

export const penalisedWalk = (walk: number, penalties: Penalties, unit: Speed["unit"] = "ft"): number =>
  penalisedSpeed({ walk, run: 0, unit }, penalties).walk;

/**
 * The walking speed without the module's penalties, worked back from the `prepared` one. That is impossible from 0, so
 * then it is `usual`, but no more than the penalties could have taken away.
 */
export function walkBeforePenalties(
  actor: Actor.Implementation,
  unit: Speed["unit"],
  prepared: number,
  usual: number,
): number {
  const penalties = penaltiesOn(actor);
  if (penalties.speed === 0) return usual;
  return unpenalisedWalk(prepared, unit, penalties) ?? Math.min(usual, speedCutIn(unit, penalties));
}

// Players type some speeds as text, such as "30" or "40' (swim 20')". Foundry's effects do no arithmetic on text.

const NUMBER = /\d+(?:[.,]\d+)?/g;
/** The old-school way to write one speed, as `120' (40')`: per turn, then per round. */
const TURN_AND_ROUND = /^\D*(\d+)\D*\(\s*(\d+)\D*\)\D*$/;

const toNumber = (digits: string): number => Number(digits.replace(",", "."));

/** The first number in a speed, which may be text. */
export function firstSpeedIn(speed: unknown): number | null {
  if (typeof speed === "number") return speed;
  const [digits] = String(speed).match(NUMBER) ?? [];
  return digits === undefined ? null : toNumber(digits);
}

/** The same text with each of its numbers changed. */
export const mapSpeeds = (text: string, change: (speed: number) => number): string =>
  text.replace(NUMBER, (digits) => String(change(toNumber(digits))));

/** Each speed in the text, after other effects. `rate` is 1 for a speed per round, and 3 for one per turn. */
function speedsIn(actor: Actor.Implementation, path: string, rate: number): { value: number; rate: number }[] {
  const text = storedText(actor, path);
  const [, turn, round] = TURN_AND_ROUND.exec(text) ?? [];
  if (Number(turn) === 3 * Number(round)) {
    return [
      { value: Number(turn), rate: 3 },
      { value: Number(round), rate: 1 },
    ];
  }
  return (text.match(NUMBER) ?? []).map(toNumber).map((value, index) => ({
    value: index === 0 ? afterOtherEffects(actor, path, value) : value,
    rate,
  }));
}

/** The first speed in the text, per round. Null if it holds no number. */
export function typedWalk(actor: Actor.Implementation, path: string, rate = 1): number | null {
  const [first] = speedsIn(actor, path, rate);
  return first ? first.value / first.rate : null;
}

/** What to divide the first speed in the text by, to get a speed per round. */
export const typedRate = (actor: Actor.Implementation, path: string, rate: number): number =>
  speedsIn(actor, path, rate)[0]?.rate ?? rate;

/** Overrides the text with the same text, each speed in it slowed. */
export function slowTypedSpeed(
  actor: Actor.Implementation,
  path: string,
  penalties: Penalties,
  { unit = "ft", rate = 1 }: { unit?: Speed["unit"]; rate?: number } = {},
): Change[] {
  const slowed = speedsIn(actor, path, rate).map((speed) => {
    const walk = penalisedWalk(speed.value / speed.rate, penalties, unit);
    return exact(walk).mul(exact(speed.rate)).round(3).toString();
  });
  if (!slows(penalties) || !slowed.length) return [];
  return override(
    path,
    storedText(actor, path)
      .trim()
      .replace(NUMBER, (digits) => slowed.shift() ?? digits),
  );
}
