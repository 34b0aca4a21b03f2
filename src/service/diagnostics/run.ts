import { keyDeletion } from "../../foundry/compatibility";
import { flagsOf } from "../../foundry/data";
import { MODULE_ID } from "../../foundry/module";
import { attempt, messageOf } from "../../foundry/notify";
import { t } from "../../foundry/text";
import type { PlainKey } from "../../rules/phrase";
import { settled } from "../base/pending";
import { playsSystemRule } from "../settings";
import { checkGiving, checkSettingDown, checkWearing } from "./gear";
import { checkHiring } from "./hiring";
import { checkBackpack, checkReadBack } from "./inventory";
import { failedOutcome, type Outcome, outcomeOf, type Report } from "./outcome";
import { runProbes } from "./probes";
import { checkReliedOn } from "./relied-on";
import { checkRolls, withChatSuppressed } from "./rolls";
import { deleteTemporary, temporaryDocuments } from "./temporary";
import { createTestCharacter, type TestCharacter, unload } from "./test-character";
import { checkArmour, checkTiers, manualPenalties } from "./tiers";
import { checkToken, checkTurnOrder, placeToken } from "./tokens";
import { checkMapping, checkMethods, checkOwnScheme, checkRealCharacters, checkRuleset } from "./world";

/** Each starts with the character unloaded. One that throws is reported as failed, and the next still runs. */
const STEPS: readonly [PlainKey, (character: TestCharacter) => AsyncGenerator<Outcome>][] = [
  ["check.armour", checkArmour],
  ["check.backpack", checkBackpack],
  ["check.settingDown", checkSettingDown],
  ["check.wearing", checkWearing],
  ["check.giving", checkGiving],
  ["check.hiring", checkHiring],
  ["check.rolling", checkRolls],
  ["check.tokenPlaced", checkToken],
  ["check.turnOrder", checkTurnOrder],
];

async function checkTestCharacter(): Promise<Report> {
  const checks: Outcome[] = [];
  try {
    const character = await createTestCharacter();
    checks.push(outcomeOf(t("check.reading"), checkReadBack(character)));
    for await (const outcome of checkTiers(character)) checks.push(outcome);
    for (const [name, step] of STEPS) {
      try {
        for await (const outcome of step(character)) checks.push(outcome);
      } catch (error) {
        checks.push(failedOutcome(name, error));
      }
      await unload(character);
    }
    checks.push(manualPenalties(character));
    const token = placeToken(character);
    checks.push(...(await checkReliedOn(character, token)));
    return { checks, findings: await runProbes(character, token) };
  } catch (error) {
    return { checks: [...checks, failedOutcome("check.trial", error)], findings: [] };
  }
}

/** Reports nothing if there was nothing to remove. */
async function cleanUp(name: string): Promise<Outcome[]> {
  if (temporaryDocuments().length === 0) return [];
  try {
    await settled();
    await deleteTemporary(temporaryDocuments());
    return [{ name, ok: true, detail: t("check.removed") }];
  } catch (error) {
    return [
      { name, ok: false, detail: t("check.notRemoved", { name: t("check.character"), fault: messageOf(error) }) },
    ];
  }
}

/** A user's first move leaves empty flags on them. */
async function leavingNoFlags<Result>(task: () => Promise<Result>): Promise<Result> {
  const hadNone = foundry.utils.isEmpty(flagsOf(game.user));
  const result = await task();
  await settled();
  const isBare = MODULE_ID in game.user.flags && Object.values(flagsOf(game.user)).every(foundry.utils.isEmpty);
  if (hadNone && isBare) await attempt(() => game.user.update(keyDeletion(`flags.${MODULE_ID}`)));
  return result;
}

async function checkAsGM(): Promise<Report> {
  const leftover = await cleanUp(t("check.leftover"));
  const settings = [checkRuleset(), ...checkMapping()];
  if (settings.some(({ ok }) => !ok)) return { checks: [...leftover, ...settings], findings: [] };
  // The test character is there to try penalties, and under this ruleset Burthen applies none.
  if (playsSystemRule()) return { checks: [...leftover, ...settings, checkRealCharacters()], findings: [] };
  const world = [checkMethods(), ...checkOwnScheme(), checkRealCharacters()];
  const { checks, findings } = await leavingNoFlags(checkTestCharacter);
  return { checks: [...leftover, ...settings, ...world, ...checks, ...(await cleanUp(t("check.cleanUp")))], findings };
}

export async function run(): Promise<Report> {
  if (game.user.isGM) return withChatSuppressed(checkAsGM);
  return { checks: [{ name: t("check.user"), ok: false, detail: t("refusal.gmOnly") }], findings: [] };
}
