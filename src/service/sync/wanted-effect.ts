import { type Change, changesOf, effectFields, showsIcon } from "../../foundry/generation";
import { MODULE_ID } from "../../foundry/module";
import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { byHand } from "../../hosts/by-hand";
import type { Rating } from "../../rules/assess";
import { NO_PENALTIES } from "../../rules/penalties";
import { type EffectFlags, effectFlags, effectFormat } from "../../storage/effect";
import { penaltiesText, stateText } from "../rating/describe";
import { iconFor, iconOf, statusId } from "./statuses";

/** What of an effect is compared. Translated text is not, since two writers may not share a language. */
export interface EffectState<Flags = EffectFlags> {
  readonly changes: readonly Change[];
  readonly statuses: readonly string[];
  readonly img: string | null;
  readonly shown: boolean;
  readonly disabled: boolean;
  readonly flags: Flags;
}

/** Hides the effect that an unlinked token inherits. Deleting that would leave a tombstone. */
export const INERT: EffectState = {
  changes: [],
  statuses: [],
  img: iconFor("normal"),
  shown: false,
  disabled: false,
  flags: { tier: null, tierName: "", fatigue: 0, condition: null, penalties: NO_PENALTIES, byHand: [] },
};

/** Null where there is nothing to show. */
export function wantedState(actor: Actor.Implementation, rating: Rating | null): EffectState | null {
  if (!rating || (rating.tier === "normal" && rating.fatigue === 0 && !rating.condition)) return null;
  const { tier, band, fatigue, condition, penalties } = rating;
  const tierName = typeof band.label === "string" ? band.label : "";
  return {
    changes: host().changes(actor, penalties),
    statuses: [tier, fatigue > 0 ? ("fatigued" as const) : null, condition].flatMap((id) => (id ? statusId(id) : [])),
    img: iconOf(rating),
    shown: true,
    disabled: false,
    flags: { tier, tierName, fatigue, condition, penalties, byHand: byHand(actor, penalties) },
  };
}

export const storedState = (effect: ActiveEffect.Implementation): EffectState<Partial<EffectFlags>> => ({
  changes: changesOf(effect),
  statuses: effect._source.statuses,
  img: effect._source.img,
  shown: showsIcon(effect),
  disabled: effect._source.disabled,
  flags: effectFlags(effect),
});

const COMPARED = [
  ...Object.keys(INERT),
  ...Object.keys(INERT.flags),
  ...Object.keys(NO_PENALTIES),
  ...["key", "type", "value", "priority"],
];

/** Equal for states that mean the same, whatever the order of their keys and whatever others have added. */
export const signature = (state: EffectState<Partial<EffectFlags>> | null): string =>
  JSON.stringify(state && { ...state, statuses: state.statuses.toSorted() }, COMPARED);

/** The effect's data in this generation's own shape. */
export function effectData(actor: Actor.Implementation, state: EffectState, rating: Rating | null): object {
  const { changes, shown, flags, ...plain } = state;
  const lines = rating && shown ? penaltiesText(actor, rating, byHand(actor, rating.penalties)) : [t("state.inert")];
  if (flags.fatigue) lines.push(t("state.fatigue", { fatigue: flags.fatigue }));
  const { escapeHTML } = foundry.utils;
  const list = lines.map((line) => `<li>${escapeHTML(line)}</li>`).join("");
  return {
    ...plain,
    ...effectFields(changes, shown),
    name: rating && shown ? stateText(rating) : t("title"),
    description: `<ul>${list}</ul><p>${escapeHTML(t("state.whose"))}</p>`,
    flags: { [MODULE_ID]: effectFormat.stamp(flags) },
  };
}
