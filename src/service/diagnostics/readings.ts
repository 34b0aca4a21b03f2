/** Whether what the check wrote is read back. A DEX bonus read as 0 would make its loss pass unseen. */
import { t } from "../../foundry/text";
import { host, isMapped } from "../../hosts";
import { mappingSetting, READ_FROM_ACTOR } from "../../hosts/mapped/mapping";
import { scoreAt } from "../../hosts/mapped/scores";
import { selfCheck } from "../../hosts/self-checks";
import { belongingsOf } from "../rating";
import type { Observation } from "./outcome";
import { BALLAST, SCORES, type TestCharacter } from "./test-character";

/** With nothing `wanted`, any number above 0 will do. */
function reading(what: string, found: number | null, wanted?: number): Observation {
  if (!found) return { ok: false, text: t("check.unread", { what }) };
  const ok = wanted === undefined || found === wanted;
  return { ok, text: t(ok ? "check.read" : "check.misread", { what, found, wanted: wanted ?? found }) };
}

function knownScores(actor: Actor.Implementation): Observation[] {
  const { strength, con, conBonus } = host().scores(actor);
  return [
    reading(t("mapping.field.strength"), strength, SCORES.strength),
    reading(t("mapping.field.con"), con, SCORES.con),
    reading(t("mapping.field.conBonus"), conBonus),
    reading(t("mapping.field.dexBonus"), selfCheck().dexBonus(actor)),
  ];
}

/** A mapped score may be one that the system works out, so any number will do. */
function mappedScores(actor: Actor.Implementation): Observation[] {
  const mapping = mappingSetting.get();
  return READ_FROM_ACTOR.filter((field) => mapping[field]).map((field) => {
    const [what, path] = [t(`mapping.field.${field}`), mapping[field]];
    const found = scoreAt(actor, path);
    if (found === null) return { ok: false, text: t("check.noNumber", { what, path }) };
    return { ok: true, text: t("check.read", { what, found }) };
  });
}

export function readings({ actor, ballast }: TestCharacter): Observation[] {
  const thing = belongingsOf(actor).things.find(({ id }) => id === ballast.id);
  const weight = reading(t("check.weight"), thing?.cn.round(2).valueOf() ?? null, BALLAST.cn);
  return [
    ...(isMapped() ? mappedScores(actor) : knownScores(actor)),
    reading(t("check.quantity"), thing?.count.valueOf() ?? null, BALLAST.quantity),
    ...(isMapped() && !mappingSetting.get().weight ? [] : [weight]),
  ];
}
