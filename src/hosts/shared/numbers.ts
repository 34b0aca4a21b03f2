/** Reads an actor's numbers, with and without the module's penalties. */

import { asNumber, numberAt, storedAt, valueAt, withValue } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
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

/** For the systems that keep each score at `system.abilities.<name>.value`, with its bonus beside it. */
export const abilityScores = (actor: Actor.Implementation, bonusKey: string, casterLevel: number | null): Scores => ({
  strength: numberAt(actor, "system.abilities.str.value"),
  con: numberAt(actor, "system.abilities.con.value"),
  conBonus: numberAt(actor, `system.abilities.con.${bonusKey}`),
  casterLevel,
});
