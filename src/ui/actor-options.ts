/** The GM's questions about one actor, which the ledger and the party window both ask. */

import { nameOf } from "../foundry/actors";
import { Refusal } from "../foundry/notify";
import { numberText, t } from "../foundry/text";
import { checkboxField, choiceField, numberField, optionalNumberField } from "../rules/fields";
import { CARRIER_PRESETS, type CarrierPreset } from "../rules/rulesets/carriers";
import type { CarrierLimits } from "../rules/rulesets/ruleset";
import { MOST_FATIGUE, setFatigue } from "../service/clock/fatigue";
import { isMember, setMember } from "../service/party";
import { carrierOf, isTracked, setCarrier, setTracked } from "../service/rating/tracking";
import { carrierFlag } from "../storage/carrier";
import { storedRecord } from "../storage/fatigue";
import { ask, countFrom } from "./ask";

const LIMIT = { least: 1, most: 100_000_000, whole: true, ignores: /cn\s*$/i };
const PRESETS = Object.entries(CARRIER_PRESETS) as [CarrierPreset, CarrierLimits][];

const sameLimits = (a: CarrierLimits | null, b: CarrierLimits | null): boolean =>
  a?.full === b?.full && a?.half === b?.half;

const presetText = (preset: CarrierPreset, { full, half }: CarrierLimits): string =>
  t("options.preset", { name: t(`carrier.${preset}`), full: numberText(full), half: numberText(half) });

function ownLimits(full: number | null, half: number | null): CarrierLimits {
  if (full === null) throw new Refusal("refusal.carrierLimits");
  return { full, half: countFrom(half ?? full, full, LIMIT.most) };
}

export function askOptions(actor: Actor.Implementation): Promise<void> {
  const [tracked, member, limits] = [isTracked(actor), isMember(actor), carrierOf(actor)];
  const preset = PRESETS.find(([, figures]) => sameLimits(figures, limits))?.[0];
  const choices: Record<string, string> = {
    none: t("options.noCarrier"),
    ...Object.fromEntries(PRESETS.map(([id, figures]) => [id, presetText(id, figures)])),
    own: t("options.ownLimits"),
  };
  const own = preset ? null : limits;
  const fields = {
    tracked: checkboxField({ label: t("options.tracked"), hint: t("options.trackedHint") }, tracked),
    member: checkboxField({ label: t("options.member") }, member),
    carrier: choiceField({ label: t("options.carrier") }, choices, preset ?? (limits ? "own" : "none")),
    full: optionalNumberField({ label: t("options.full") }, LIMIT, own?.full),
    half: optionalNumberField({ label: t("options.half"), hint: t("options.limitsHint") }, LIMIT, own?.half),
  };
  const title = t("options.title", { name: nameOf(actor) });
  return ask({ title, confirm: t("options.save"), fields }, async (answers) => {
    // Limits that are typed in are meant, whatever the list was left at.
    const isOwn = answers.carrier === "own" || (!own && answers.full !== null);
    const carrier = isOwn
      ? ownLimits(answers.full, answers.half)
      : (PRESETS.find(([id]) => id === answers.carrier)?.[1] ?? null);
    if (!sameLimits(carrier, limits) || carrierFlag.read(actor).fault === "damaged") await setCarrier(actor, carrier);
    if (answers.member !== member) await setMember(actor, !member);
    if (answers.tracked !== tracked) await setTracked(actor, !tracked);
  });
}

export function askFatigue(actor: Actor.Implementation): Promise<void> {
  const wording = { label: t("line.fatigue"), hint: t("party.fatigueHint") };
  const range = { least: 0, most: MOST_FATIGUE, whole: true };
  const fields = { level: numberField(wording, range, storedRecord(actor)?.level ?? 0) };
  const title = t("party.setFatigue", { name: nameOf(actor) });
  return ask({ title, confirm: t("options.save"), fields }, ({ level }) => setFatigue(actor, level));
}
