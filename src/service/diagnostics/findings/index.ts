/** Asks this Foundry what no public source settles. A probe has the name of the stand-in's switch, where it has one. */
import { messageOf } from "../../../foundry/notify";
import { t } from "../../../foundry/text";
import type { Outcome } from "../outcome";
import type { TestCharacter } from "../test-character";
import { placeToken, type TestToken } from "../tokens";
import { DATA_PROBES } from "./data";
import { HOOK_PROBES } from "./hooks";
import type { Probe } from "./probe";
import { RELIED_ON_PROBES } from "./relied-on";
import { WRITE_PROBES } from "./writes";

const PROBES = { ...RELIED_ON_PROBES, ...HOOK_PROBES, ...WRITE_PROBES, ...DATA_PROBES } satisfies Record<string, Probe>;

const isQuestion = (key: string): key is keyof typeof PROBES => key in PROBES;

async function answer(probe: Probe, character: TestCharacter, token: Promise<TestToken>): Promise<string> {
  try {
    return t((await probe(character, await token)) ? "check.yes" : "check.no");
  } catch (error) {
    return t("check.notTried", { reason: messageOf(error) });
  }
}

export async function findingsFor(character: TestCharacter): Promise<Outcome[]> {
  const token = placeToken(character);
  const findings = [];
  for (const key of Object.keys(PROBES).filter(isQuestion)) {
    findings.push({ name: t(`check.question.${key}`), ok: true, detail: await answer(PROBES[key], character, token) });
  }
  return findings;
}
