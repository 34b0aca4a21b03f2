/** Reads the number at a mapped path, and finds out by trial whether an effect can change it. */

import { type Change, effectFields } from "../../foundry/compatibility";
import { asNumber, storedAt, valueAt } from "../../foundry/data";
import { afterOtherEffects, changesByOthers } from "../../foundry/other-effects";
import { scoreBonus } from "../../rules/load/scores";
import { memoize } from "../../rules/memoize";
import { add, override } from "../shared/changes";
import { firstSpeedIn } from "../shared/speed";
import { ACTOR_FIELDS, type Mapping, PENALISED_FIELDS, type PenalisedField, pathsOf } from "./mapping";

/** A number that the module only reads. Foundry would turn the text "12" with an effect of +2 into "122". */
export function scoreAt(actor: Actor.Implementation, path: string): number | null {
  if (!path) return null;
  const prepared = valueAt(actor, path);
  const stored = asNumber(storedAt(actor, path));
  const joined = typeof prepared === "string" && stored !== null && changesByOthers(actor, path).length > 0;
  return joined ? afterOtherEffects(actor, path, stored) : asNumber(prepared);
}

/** The DEX bonus that there is to lose, 0 or more. Null if the mapping cannot tell. */
export function dexBonus(actor: Actor.Implementation, mapping: Mapping): number | null {
  const bonus = scoreAt(actor, mapping.dexBonus);
  if (bonus !== null) return Math.max(0, bonus);
  const dex = scoreAt(actor, mapping.dex);
  return dex === null ? null : scoreBonus(dex);
}

/** Stored as a number, stored as text, or worked out by the system before effects apply. */
type ValueSource = "number" | "text" | "derived";

/**
 * `missing`: no number is there. `shared`: a different penalty has the same path. `score`: a change to it would change
 * a score. `overwritten`: the system works it out afresh after effects.
 */
type Obstacle = "missing" | "shared" | "score" | "overwritten";

type Access = ValueSource | Obstacle;

export const isChangeable = (access: Access): access is ValueSource => ["number", "text", "derived"].includes(access);

/** Large enough to survive rounding, and in both directions in case the number is at a limit. */
const TRIAL_STEPS = [-12, 12];
const FORMULA = /@|\dd\d/i;

const isSpeed = (field: PenalisedField): boolean => ["speed", "otherSpeeds", "run"].includes(field);

/** A speed may be typed with words round it, such as "30 ft". */
export function numberIn(value: unknown, field: PenalisedField): number | null {
  if (typeof value !== "string" || !isSpeed(field) || FORMULA.test(value)) return asNumber(value);
  return asNumber(firstSpeedIn(value));
}

/** Fields may share a path if they agree on what happens to it. */
function penaltyGroup(field: PenalisedField, mapping: Mapping): string {
  if (field === "saves" || field === "checks") return `rolls ${mapping[`${field}Better`]}`;
  if (field === "dexAttack") return "toHit";
  return field === "otherSpeeds" ? "speed" : field;
}

const isShared = (mapping: Mapping, field: PenalisedField, path: string): boolean =>
  PENALISED_FIELDS.some(
    (other) => penaltyGroup(other, mapping) !== penaltyGroup(field, mapping) && pathsOf(mapping, other).includes(path),
  );

/** An unsaved copy with no items, and no effect but `changes`. */
function bareCopy(
  { _source: { name, type, system, flags } }: Actor.Implementation,
  changes: readonly Change[],
): object {
  const effects = [{ _id: foundry.utils.randomID(), name, ...effectFields(changes, false) }];
  return new Actor.implementation(foundry.utils.deepClone({ name, type, system, flags, effects }) as Actor.CreateData);
}

function probeAccess(actor: Actor.Implementation, mapping: Mapping, field: PenalisedField, path: string): Access {
  const plain = bareCopy(actor, []);
  const [stored, prepared] = [storedAt(actor, path), valueAt(plain, path)];
  const before = numberIn(prepared, field);
  const asStored = before !== null && before === numberIn(stored, field);
  if (before === null || !(asStored || typeof prepared === "number")) return "overwritten";
  const storedWay = typeof stored === "string" ? "text" : "number";
  const way = asStored ? storedWay : "derived";

  const scores = ACTOR_FIELDS.flatMap((score) => pathsOf(mapping, score));
  const tried = TRIAL_STEPS.map((step) =>
    bareCopy(actor, way === "text" ? override(path, before + step) : add(path, step)),
  );
  if (tried.some((copy) => scores.some((at) => asNumber(valueAt(copy, at)) !== asNumber(valueAt(plain, at))))) {
    return "score";
  }
  return tried.some((copy) => (asNumber(valueAt(copy, path)) ?? before) !== before) ? way : "overwritten";
}

const accessCache = memoize((_mapping: Mapping) =>
  memoize((_actor: Actor.Implementation) => new Map<string, Access>()),
);

/** The module's own effect never alters the answer. */
export function accessTo(actor: Actor.Implementation, mapping: Mapping, field: PenalisedField, path: string): Access {
  if (ACTOR_FIELDS.some((score) => mapping[score] === path)) return "score";
  if (isShared(mapping, field, path)) return "shared";
  const stored = storedAt(actor, path);
  const hasStored = numberIn(stored, field) !== null;
  if (!hasStored && numberIn(valueAt(actor, path), field) === null) return "missing";

  const known = accessCache(mapping)(actor);
  const key = `${path} ${hasStored && typeof stored}`;
  const access = known.get(key) ?? probeAccess(actor, mapping, field, path);
  known.set(key, access);
  return access;
}
