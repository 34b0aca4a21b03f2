/** The module's one effect on an actor: what it should hold, and the write that corrects it. */

import { effectFields } from "../../foundry/compatibility";
import { markedOptions } from "../../foundry/documents";
import { EFFECT_ID, MODULE_ID } from "../../foundry/module";
import { notify } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { ineffectivePenalties, penaltiesByHand, unsupportedPenalties } from "../../hosts/penalties";
import type { Rating } from "../../rules/load/assess";
import { NO_PENALTIES, ownPenalties } from "../../rules/penalties";
import type { Correction } from "../../storage/actor-flags";
import {
  type EffectFlags,
  type EffectState,
  effectFlags,
  effectFormat,
  effectOn,
  penaltiesOn,
  storedState,
} from "../../storage/effect";
import { aspectName } from "../rating/penalty-text";
import { nameOf } from "../rating/secrets";
import { ratingIcon, statusIcon, statusId } from "../rating/statuses";
import { penaltiesText, stateText } from "../rating/text";
import { isTestCharacter } from "../rating/tracking";

/** Hides the effect that an unlinked token inherits. Deleting that would leave a tombstone. */
const INERT_STATE: EffectState = {
  changes: [],
  statuses: [],
  img: statusIcon("normal"),
  shown: false,
  disabled: false,
  flags: { tier: null, tierName: "", fatigue: 0, condition: null, penalties: NO_PENALTIES, byHand: [] },
};

/** Null where there is nothing to show. */
function wantedState(actor: Actor.Implementation, rating: Rating | null): EffectState | null {
  if (!rating || (rating.tier === "normal" && rating.fatigue === 0 && !rating.condition)) return null;
  const { tier, band, fatigue, condition } = rating;
  const penalties = ownPenalties(rating.penalties);
  const tierName = typeof band.label === "string" ? band.label : "";
  return {
    changes: host().changes(actor, penalties),
    statuses: [tier, fatigue > 0 ? ("fatigued" as const) : null, condition].flatMap((id) => (id ? statusId(id) : [])),
    img: ratingIcon(rating),
    shown: true,
    disabled: false,
    flags: { tier, tierName, fatigue, condition, penalties, byHand: penaltiesByHand(actor, penalties) },
  };
}

const COMPARED_KEYS = [
  ...Object.keys(INERT_STATE),
  ...Object.keys(INERT_STATE.flags),
  ...Object.keys(NO_PENALTIES),
  ...["key", "type", "value", "priority"],
];

/** Ignores the order of keys, and keys that other modules have added. */
const signature = (state: EffectState<Partial<EffectFlags>> | null): string =>
  JSON.stringify(state && { ...state, statuses: state.statuses.toSorted() }, COMPARED_KEYS);

/** The effect's data, in the shape that this Foundry version uses. */
function effectData(actor: Actor.Implementation, state: EffectState, rating: Rating | null): ActiveEffect.CreateData {
  const { changes, shown, flags, ...plain } = state;
  const lines =
    rating && shown ? penaltiesText(actor, rating, penaltiesByHand(actor, rating.penalties)) : [t("state.inert")];
  if (flags.fatigue) lines.push(t("state.fatigue", { fatigue: flags.fatigue }));
  const { escapeHTML } = foundry.utils;
  const list = lines.map((line) => `<li>${escapeHTML(line)}</li>`).join("");
  return {
    ...plain,
    statuses: [...state.statuses],
    ...effectFields(changes, shown),
    name: rating && shown ? stateText(rating) : t("title"),
    description: `<ul>${list}</ul><p>${escapeHTML(t("state.whose"))}</p>`,
    flags: { [MODULE_ID]: effectFormat.stamp(flags) },
  };
}

function inheritsEffect(actor: Actor.Implementation): boolean {
  const base = actor.token?.baseActor;
  return Boolean(base && effectOn(base));
}

/** The one write that would make the actor's effect right. Null if it is. */
export function effectCorrection(actor: Actor.Implementation, rating: Rating | null): Correction | null {
  const effect = effectOn(actor);
  const wanted = wantedState(actor, rating) ?? (effect && inheritsEffect(actor) ? INERT_STATE : null);
  const goal = signature(wanted);
  const stored = (): string => {
    const present = effectOn(actor);
    return signature(present ? storedState(present) : null);
  };
  if (stored() === goal) return null;

  function write(): Promise<unknown> {
    const options = markedOptions({});
    if (!wanted) return actor.deleteEmbeddedDocuments("ActiveEffect", [EFFECT_ID], options);
    const data = [{ _id: EFFECT_ID, ...effectData(actor, wanted, rating) }];
    // Sent whole: a difference from this tab's copy could be laid over another tab's write.
    if (effect) return actor.updateEmbeddedDocuments("ActiveEffect", data, { ...options, diff: false });
    return actor.createEmbeddedDocuments("ActiveEffect", data, { ...options, keepId: true });
  }
  return { subject: "effect", goal, write, stored };
}

let hasWarned = false;

/** Warns a GM that the effect does not work. Once for each page load, since the cause is seldom one actor's. */
export function reportIneffective(actor: Actor.Implementation): void {
  const listed = effectFlags(effectOn(actor)).byHand;
  if (hasWarned || !listed?.length || !game.user.isGM || isTestCharacter(actor)) return;
  const penalties = penaltiesOn(actor);
  const aspects =
    listed.length > unsupportedPenalties(actor, penalties).length ? ineffectivePenalties(actor, penalties) : [];
  hasWarned = aspects.length > 0;
  if (hasWarned) notify("warn", t("report.ineffective", { name: nameOf(actor), list: aspects.map(aspectName) }), true);
}
