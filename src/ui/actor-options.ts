/** The GM's questions about one actor, which the ledger and the party window both ask. */

import { nameOf } from "../foundry/actors";
import { Refusal } from "../foundry/notify";
import { t } from "../foundry/text";
import { host } from "../hosts";
import { checkboxField, choiceField, numberField } from "../rules/fields";
import { CARRIER_PRESETS, type CarrierLimits, type CarrierPreset } from "../rules/load/tiers";
import { MOST_FATIGUE, setFatigue } from "../service/clock/fatigue-actions";
import { setMember } from "../service/party";
import { isMember } from "../service/rating/party";
import { bearersOf, setBodyCn, storedBodyCn } from "../service/rating/passengers";
import { isTracked, setCarrier, setTracked } from "../service/rating/tracking";
import { expeditionSetting } from "../service/settings";
import { type Carrier, carrierFlag } from "../storage/actor-flags";
import { readFatigueRecord } from "../storage/fatigue";
import { ask } from "./ask";
import { type WeightUnit, weightField, weightUnit, wholeUnits } from "./weight-field";

const LIMIT = { least: 1, most: 100_000_000, whole: true };

/** Limits that can be chosen from the list, and what the list calls them. */
interface Preset extends Carrier {
  readonly preset: CarrierPreset | "host";
}

function presetsFor(actor: Actor.Implementation): Preset[] {
  const hosts = host().carrierLimits?.(actor);
  const listed = Object.entries(CARRIER_PRESETS) as [CarrierPreset, CarrierLimits][];
  return [
    ...(hosts ? [{ ...hosts, preset: "host" as const }] : []),
    ...listed.map(([preset, limits]) => ({ ...limits, preset })),
  ];
}

const sameLimits = (a: CarrierLimits | null, b: CarrierLimits | null): boolean =>
  a?.full === b?.full && a?.half === b?.half;

const presetText = ({ preset, full, half }: Preset, unit: WeightUnit): string =>
  t(half > full ? "options.presetLimits" : "options.presetLimit", {
    name: t(preset === "host" ? "options.hostLimits" : `carrier.${preset}`),
    full: wholeUnits(full, unit),
    half: wholeUnits(half, unit),
    unit: unit.name,
  });

function ownLimits(full: number | null, half: number | null): Carrier {
  if (full === null) throw new Refusal("refusal.carrierLimits");
  if (half !== null && half < full) throw new Refusal("options.halfTooLow");
  return { full, half: half ?? full, preset: "own" };
}

export function askOptions(actor: Actor.Implementation): Promise<void> {
  const [tracked, member, stored] = [isTracked(actor), isMember(actor), carrierFlag.get(actor)];
  const [presets, unit] = [presetsFor(actor), weightUnit()];
  // Release 1.0.0 kept only the figures.
  const chosen = presets.find(
    (preset) => sameLimits(preset, stored) && (stored?.preset ?? preset.preset) === preset.preset,
  );
  const choices: Record<string, string> = {
    none: t("options.noCarrier"),
    ...Object.fromEntries(presets.map((preset) => [preset.preset, presetText(preset, unit)])),
    own: t("options.ownLimits"),
  };
  const own = chosen ? null : stored;
  const body = Math.round(storedBodyCn(actor));
  const shown = chosen?.preset ?? (stored ? "own" : "none");
  const label = (key: "fullIn" | "halfIn" | "bodyIn") => t(`options.${key}`, { unit: unit.name });
  const bodyField = weightField(
    { label: label("bodyIn"), hint: t("options.bodyHint") },
    { ...LIMIT, least: 0 },
    unit,
    body,
  );
  const mayBeCarried = expeditionSetting.get() || bearersOf(actor).length > 0;
  const fields = {
    tracked: checkboxField({ label: t("options.tracked"), hint: t("options.trackedHint") }, tracked),
    member: checkboxField({ label: t("options.member") }, member),
    carrier: choiceField({ label: t("options.carrier") }, choices, shown),
    full: weightField({ label: label("fullIn") }, LIMIT, unit, own?.full),
    half: weightField({ label: label("halfIn"), hint: t("options.limitsHint") }, LIMIT, unit, own?.half),
    ...(mayBeCarried && { body: bodyField }),
  };
  const title = t("options.title", { name: nameOf(actor) });
  return ask({ title, confirm: t("options.save"), fields }, async (answers) => {
    // Limits that are typed in are meant, unless something else was chosen from the list.
    const isOwn = answers.carrier === "own" || (answers.carrier === shown && answers.full !== null);
    const carrier = isOwn
      ? ownLimits(answers.full, answers.half)
      : (presets.find(({ preset }) => preset === answers.carrier) ?? null);
    const differs = answers.carrier !== shown || !sameLimits(carrier, stored);
    if (differs || carrierFlag.read(actor).fault === "damaged") await setCarrier(actor, carrier);
    if (typeof answers.body === "number" && answers.body !== body) await setBodyCn(actor, answers.body);
    if (answers.member !== member) await setMember(actor, !member);
    if (answers.tracked !== tracked) await setTracked(actor, !tracked);
  });
}

export function askFatigue(actor: Actor.Implementation): Promise<void> {
  const wording = { label: t("line.fatigue"), hint: t("party.fatigueHint") };
  const range = { least: 0, most: MOST_FATIGUE, whole: true };
  const fields = { level: numberField(wording, range, readFatigueRecord(actor)?.level ?? 0) };
  const title = t("party.setFatigue", { name: nameOf(actor) });
  return ask({ title, confirm: t("options.save"), fields }, ({ level }) => setFatigue(actor, level));
}
