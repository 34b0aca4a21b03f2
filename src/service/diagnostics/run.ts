import { messageOf } from "../../foundry/notify";
import { t } from "../../foundry/text";
import type { TextKey } from "../../rules/phrase";
import { settled } from "../base/pending";
import { checkArmour } from "./armour";
import { checkBackpack } from "./backpack";
import { keepingOutOfChat } from "./chat";
import { findingsFor } from "./findings";
import { type Outcome, outcomeOf, type Report } from "./outcome";
import { readings } from "./readings";
import { checkRealCharacters } from "./real-characters";
import { checkRolls } from "./rolls";
import { checkMapping, checkMethods, checkOwnScheme, checkRuleset } from "./settings";
import { remove, temporaries } from "./temporary";
import { makeCharacter, type TestCharacter, unload } from "./test-character";
import { checkTiers, leftByHand } from "./tiers";
import { checkToken } from "./tokens";
import { checkTurnOrder } from "./turn-order";

/** Each starts with the character unloaded. One that cannot go on fails under its name, and the next is tried. */
const STEPS: readonly [TextKey, (character: TestCharacter) => AsyncGenerator<Outcome>][] = [
  ["check.armour", checkArmour],
  ["check.backpack", checkBackpack],
  ["check.rolling", checkRolls],
  ["check.tokenPlaced", checkToken],
  ["check.turnOrder", checkTurnOrder],
];

const stopped = (name: TextKey, error: unknown): Outcome => ({
  name: t(name),
  ok: false,
  detail: t("check.stopped", { fault: messageOf(error) }),
});

async function tryCharacter(): Promise<Report> {
  const checks: Outcome[] = [];
  try {
    const character = await makeCharacter();
    checks.push(outcomeOf(t("check.reading"), readings(character)));
    for await (const outcome of checkTiers(character)) checks.push(outcome);
    for (const [name, step] of STEPS) {
      try {
        for await (const outcome of step(character)) checks.push(outcome);
      } catch (error) {
        checks.push(stopped(name, error));
      }
      await unload(character);
    }
    checks.push(leftByHand(character));
    return { checks, findings: await findingsFor(character) };
  } catch (error) {
    return { checks: [...checks, stopped("check.trial", error)], findings: [] };
  }
}

/** Nothing if there was nothing to remove, as after a run that could not make its character. */
async function clearUp(name: string): Promise<Outcome[]> {
  if (temporaries().length === 0) return [];
  try {
    await settled();
    await remove(temporaries());
    return [{ name, ok: true, detail: t("check.removed") }];
  } catch (error) {
    return [
      { name, ok: false, detail: t("check.notRemoved", { name: t("check.character"), fault: messageOf(error) }) },
    ];
  }
}

async function checkAsGM(): Promise<Report> {
  const leftover = await clearUp(t("check.leftover"));
  const settings = [checkRuleset(), ...checkMapping()];
  if (settings.some(({ ok }) => !ok)) return { checks: [...leftover, ...settings], findings: [] };
  const world = [checkMethods(), ...checkOwnScheme(), checkRealCharacters()];
  const { checks, findings } = await tryCharacter();
  return { checks: [...leftover, ...settings, ...world, ...checks, ...(await clearUp(t("check.cleanUp")))], findings };
}

export async function run(): Promise<Report> {
  if (game.user.isGM) return keepingOutOfChat(checkAsGM);
  return { checks: [{ name: t("check.user"), ok: false, detail: t("refusal.gmOnly") }], findings: [] };
}
