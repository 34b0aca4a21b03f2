/** The temporary character: made, read, loaded and removed. */
import { flagPath } from "../../foundry/data";
import { MODULE_ID } from "../../foundry/module";
import { messageOf, Refusal } from "../../foundry/notify";
import { say, t } from "../../foundry/text";
import { createActor, createIn } from "../../foundry/writes";
import { outOfReach } from "../../hosts/interceptions";
import { selfCheck } from "../../hosts/self-checks";
import type { Rating } from "../../rules/assess";
import { newItem } from "../gear/new-items";
import { rate } from "../rating";
import { isTestCharacter } from "../rating/tracking";
import { settled } from "../work";
import { aspectList } from "./demands";
import { type Outcome, outcomeOf } from "./outcome";
import { BALLAST, readings, SCORES } from "./readings";
import { checkTiers } from "./tiers";

async function makeCharacter(): Promise<Actor.Implementation> {
  const flags = { [MODULE_ID]: { trial: true } };
  const actor = await createActor({ name: t("check.character"), ...selfCheck().character(SCORES), flags });
  if (!actor) throw new Refusal("check.vetoed");
  return actor;
}

async function giveBallast(actor: Actor.Implementation): Promise<Item.Implementation> {
  // The values on it keep it from weighing until the check starts.
  const values = { [flagPath("kind")]: BALLAST.kind, [flagPath("cn")]: 0, [flagPath("burthen")]: 0 };
  const [made] = await createIn(actor, "Item", [newItem({ ...BALLAST, name: t("check.ballast") }, "coin-gp", values)]);
  const ballast = actor.items.get(made?.id ?? "");
  if (!ballast) throw new Refusal("check.vetoed");
  return ballast;
}

function ratingFor(actor: Actor.Implementation): Rating {
  const rating = rate(actor);
  if (!rating) throw new Refusal("check.untracked");
  if ("unrated" in rating) throw new Error(say(rating.unrated));
  return rating;
}

/** What some tier of the ruleset leaves to the table. That is no fault, but the GM should know. */
function leftByHand(actor: Actor.Implementation, { bands }: Rating): Outcome {
  const aspects = new Set(bands.flatMap(({ penalties }) => outOfReach(actor, penalties)));
  const detail = aspects.size ? t("check.byHandList", { list: aspectList([...aspects]) }) : t("check.byHandNone");
  return { name: t("check.byHand"), ok: true, detail };
}

async function* tryCharacter(): AsyncGenerator<Outcome> {
  const actor = await makeCharacter();
  const ballast = await giveBallast(actor);
  await settled();
  const start = ratingFor(actor);
  yield outcomeOf(t("check.reading"), readings(actor, ballast));
  yield* checkTiers(actor, ballast, start);
  yield leftByHand(actor, start);
}

/** Nothing if there was none, as after a run that could not make one. */
export async function removeTestCharacters(name: string): Promise<Outcome[]> {
  const actors = game.actors.filter(isTestCharacter);
  if (!actors.length) return [];
  try {
    await settled();
    for (const actor of actors) await actor.delete();
    if (game.actors.some(isTestCharacter)) throw new Refusal("check.vetoed");
    return [{ name, ok: true, detail: t("check.removed") }];
  } catch (error) {
    return [
      { name, ok: false, detail: t("check.notRemoved", { name: t("check.character"), fault: messageOf(error) }) },
    ];
  }
}

export async function testWithCharacter(): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  try {
    for await (const outcome of tryCharacter()) outcomes.push(outcome);
  } catch (error) {
    outcomes.push({ name: t("check.trial"), ok: false, detail: t("check.stopped", { fault: messageOf(error) }) });
  }
  return [...outcomes, ...(await removeTestCharacters(t("check.cleanUp")))];
}
