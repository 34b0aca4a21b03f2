import { t } from "../../foundry/text";
import { HARD } from "../../rules/penalties";

type AnyRoll = Pick<Roll, "dice" | "total"> & { toMessage(data: object): Promise<unknown> };

/** Whether a roll-under check succeeds once it is made Hard. A natural 1 always passes, and a natural 20 fails. */
export function passesUnder(roll: AnyRoll, score: number): boolean {
  const die = roll.dice[0]?.total;
  return die === 1 || (die !== 20 && (roll.total ?? Infinity) <= score - HARD);
}

async function postResult(
  actor: Actor.Implementation,
  roll: AnyRoll,
  target: string,
  passed: boolean,
): Promise<boolean> {
  const flavor = t(passed ? "will.rollPassed" : "will.rollFailed", { target });
  await roll.toMessage({ speaker: ChatMessage.implementation.getSpeaker({ actor }), flavor });
  return passed;
}

/** For a host whose own check cannot be called, or does not return its result. */
export async function rollUnder(actor: Actor.Implementation, score: number, formula = "1d20"): Promise<boolean> {
  const roll = await new Roll(formula, actor.getRollData()).evaluate();
  return postResult(actor, roll, t("will.orLess", { number: score - HARD }), passesUnder(roll, score));
}

export async function rollOver(actor: Actor.Implementation, bonus: number, target: number): Promise<boolean> {
  const roll = await new Roll("1d20 + @bonus", { bonus }).evaluate();
  return postResult(actor, roll, t("will.orMore", { number: target + HARD }), roll.total >= target + HARD);
}
