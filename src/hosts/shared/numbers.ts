/** Reads an actor's numbers, with and without the module's penalties. */

import { asNumber, numberAt, storedAt, valueAt, withValue } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import { type ScoreName, type ScoreSheet, scoreSheet } from "../../rules/load/scores";
import type { Penalties } from "../../rules/penalties";
import { penaltiesOn } from "../../storage/effect";
import type { Aspect, PreparedNumber, Scores } from "./host";
import { firstSpeedIn } from "./speed";

/** `scale` turns the host's number into one where higher is better, and a speed into one per round. */
export function preparedNumber(actor: Actor.Implementation, aspect: Aspect, path: string, scale = 1): PreparedNumber {
  const value = aspect === "speed" ? firstSpeedIn(valueAt(actor, path)) : numberAt(actor, path);
  return { aspect, path, value: value === null ? null : value * scale };
}

/** The DEX bonus that is lost, as a penalty: 0 or less. */
export const lostDex = (actor: Actor.Implementation, path: string, { losesDex }: Penalties): number =>
  losesDex ? 0 - Math.max(0, numberAt(actor, path) ?? 0) : 0;

/** Runs `task` with the DEX bonus at `path` set to 0, if the actor's load takes that bonus away. */
export const withoutDexBonus = <Result>(actor: Actor.Implementation, path: string, task: () => Result): Result =>
  lostDex(actor, path, penaltiesOn(actor)) ? withValue(actor, path, 0, task) : task();

/** The stored number after every effect but the module's own. */
export const unpenalisedNumber = (actor: Actor.Implementation, path: string): number =>
  afterOtherEffects(actor, path, asNumber(storedAt(actor, path)) ?? 0);

export const scoresFrom = (all: ScoreSheet, casterLevel: number | null): Scores => ({
  strength: all.strength?.value ?? null,
  con: all.constitution?.value ?? null,
  conBonus: all.constitution?.modifier ?? null,
  casterLevel,
  all,
});

/** For a system that keeps each score and its modifier side by side, under the path that `pathOf` gives. */
export const scoresAt = (
  actor: Actor.Implementation,
  pathOf: (name: ScoreName) => string,
  valueKey: string,
  modifierKey = "mod",
): ScoreSheet =>
  scoreSheet((name) => ({
    value: numberAt(actor, `${pathOf(name)}.${valueKey}`),
    modifier: numberAt(actor, `${pathOf(name)}.${modifierKey}`),
  }));

/** `system.abilities.str`, and so on. */
export const abilityPath = (name: ScoreName): string => `system.abilities.${name.slice(0, 3)}`;

/** For the systems that keep each score at `system.abilities.<name>.value`, with its bonus beside it. */
export const abilityScores = (actor: Actor.Implementation, bonusKey: string, casterLevel: number | null): Scores =>
  scoresFrom(scoresAt(actor, abilityPath, "value", bonusKey), casterLevel);
