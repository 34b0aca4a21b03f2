/** The GM's questions about one actor, which the ledger and the party window both ask. */

import { nameOf } from "../foundry/actors";
import { numberText, t } from "../foundry/text";
import { CARRIER_PRESETS, type CarrierPreset } from "../rules/rulesets/carriers";
import type { CarrierLimits } from "../rules/rulesets/ruleset";
import { MOST_FATIGUE, setFatigue } from "../service/clock/fatigue";
import { isMember, setMember } from "../service/party";
import { carrierOf, isTracked, setCarrier, setTracked } from "../service/rating/tracking";
import { carrierFlag } from "../storage/carrier";
import { storedRecord } from "../storage/fatigue";
import { ask, countFrom } from "./ask";

const MOST_CN = 100_000_000;
const PRESETS = Object.entries(CARRIER_PRESETS) as [CarrierPreset, CarrierLimits][];

const sameLimits = (a: CarrierLimits | null, b: CarrierLimits | null): boolean =>
  a?.full === b?.full && a?.half === b?.half;

const presetText = (preset: CarrierPreset, { full, half }: CarrierLimits): string =>
  t("options.preset", { name: t(`carrier.${preset}`), full: numberText(full), half: numberText(half) });

function limitsFrom({ carrier, full, half }: Record<string, string>): CarrierLimits | null {
  if (carrier !== "own") return PRESETS.find(([preset]) => preset === carrier)?.[1] ?? null;
  const fullSpeed = countFrom(full, 1, MOST_CN);
  return { full: fullSpeed, half: half?.trim() ? countFrom(half, fullSpeed, MOST_CN) : fullSpeed };
}

export function askOptions(actor: Actor.Implementation): Promise<void> {
  const [tracked, member, limits] = [isTracked(actor), isMember(actor), carrierOf(actor)];
  const preset = PRESETS.find(([, figures]) => sameLimits(figures, limits))?.[0];
  const choices = {
    none: t("options.noCarrier"),
    ...Object.fromEntries(PRESETS.map(([id, figures]) => [id, presetText(id, figures)])),
    own: t("options.ownLimits"),
  };
  const own = preset ? null : limits;
  const fields = [
    { name: "tracked", label: t("options.tracked"), hint: t("options.trackedHint"), checked: tracked },
    { name: "member", label: t("options.member"), checked: member },
    { name: "carrier", label: t("options.carrier"), choices, value: preset ?? (limits ? "own" : "none") },
    { name: "full", label: t("options.full"), value: own?.full ?? "" },
    { name: "half", label: t("options.half"), hint: t("options.limitsHint"), value: own?.half ?? "" },
  ];
  const title = t("options.title", { name: nameOf(actor) });
  return ask({ title, confirm: t("options.save"), fields }, async (answers) => {
    // Limits that are typed in are meant, whatever the list was left at.
    const typed = !own && Boolean(answers.full?.trim());
    const carrier = limitsFrom(typed ? { ...answers, carrier: "own" } : answers);
    if (!sameLimits(carrier, limits) || carrierFlag.read(actor).fault === "damaged") await setCarrier(actor, carrier);
    if ("member" in answers !== member) await setMember(actor, !member);
    if ("tracked" in answers !== tracked) await setTracked(actor, !tracked);
  });
}

export function askFatigue(actor: Actor.Implementation): Promise<void> {
  const field = {
    name: "level",
    label: t("line.fatigue"),
    hint: t("party.fatigueHint"),
    value: storedRecord(actor)?.level ?? 0,
  };
  const title = t("party.setFatigue", { name: nameOf(actor) });
  return ask({ title, confirm: t("options.save"), fields: [field] }, ({ level }) =>
    setFatigue(actor, countFrom(level, 0, MOST_FATIGUE)),
  );
}
