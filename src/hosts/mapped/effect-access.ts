/** Whether an effect can change a number of a system that the module knows nothing about. It finds out by trying. */

import { type Change, effectFields } from "../../foundry/compatibility";
import { asNumber, storedAt, valueAt } from "../../foundry/data";
import { remembered } from "../../rules/remembered";
import { add, override } from "../changes";
import { type Mapping, PENALISED, type Penalised, pathsOf, READ_FROM_ACTOR } from "./mapping";

/** Stored as a number, stored as text, or worked out by the system before effects apply. */
export type Way = "number" | "text" | "derived";

/**
 * `missing`: no number is there. `shared`: a different penalty has the same path. `score`: a change to it would change
 * a score. `overwritten`: the system works it out afresh after effects.
 */
export type Obstacle = "missing" | "shared" | "score" | "overwritten";

export type Access = Way | Obstacle;

export const isWay = (access: Access): access is Way => ["number", "text", "derived"].includes(access);

/** Big enough to show through a rounded half or third, and both ways in case the number is at a limit. */
const STEPS = [-12, 12];
const FORMULA = /@|\dd\d/i;

export const isSpeed = (field: Penalised): boolean => ["speed", "otherSpeeds", "run"].includes(field);

/** A speed may be typed with words round it, such as "30 ft". */
export function numberIn(value: unknown, field: Penalised): number | null {
  if (typeof value !== "string" || !isSpeed(field) || FORMULA.test(value)) return asNumber(value);
  return asNumber(/\d+(?:[.,]\d+)?/.exec(value)?.[0].replace(",", "."));
}

/** Fields may share a path if they agree on what happens to it. */
function purpose(field: Penalised, mapping: Mapping): string {
  if (field === "saves" || field === "checks") return `rolls ${mapping[`${field}Better`]}`;
  if (field === "dexAttack") return "toHit";
  return field === "otherSpeeds" ? "speed" : field;
}

const isShared = (mapping: Mapping, field: Penalised, path: string): boolean =>
  PENALISED.some(
    (other) => purpose(other, mapping) !== purpose(field, mapping) && pathsOf(mapping, other).includes(path),
  );

/** An unsaved copy with no items, and no effect but `changes`. */
function double({ _source: { name, type, system, flags } }: Actor.Implementation, changes: readonly Change[]): object {
  const effects = [{ _id: foundry.utils.randomID(), name, ...effectFields(changes, false) }];
  return new Actor.implementation(foundry.utils.deepClone({ name, type, system, flags, effects }) as Actor.CreateData);
}

function tryOut(actor: Actor.Implementation, mapping: Mapping, field: Penalised, path: string): Access {
  const plain = double(actor, []);
  const [stored, prepared] = [storedAt(actor, path), valueAt(plain, path)];
  const before = numberIn(prepared, field);
  const asStored = before !== null && before === numberIn(stored, field);
  if (before === null || !(asStored || typeof prepared === "number")) return "overwritten";
  const storedWay = typeof stored === "string" ? "text" : "number";
  const way = asStored ? storedWay : "derived";

  const scores = READ_FROM_ACTOR.flatMap((score) => pathsOf(mapping, score));
  const tried = STEPS.map((step) => double(actor, way === "text" ? override(path, before + step) : add(path, step)));
  if (tried.some((copy) => scores.some((at) => asNumber(valueAt(copy, at)) !== asNumber(valueAt(plain, at))))) {
    return "score";
  }
  return tried.some((copy) => (asNumber(valueAt(copy, path)) ?? before) !== before) ? way : "overwritten";
}

const answers = remembered((_mapping: Mapping) =>
  remembered((_actor: Actor.Implementation) => new Map<string, Access>()),
);

/** The module's own effect never alters the answer. */
export function accessTo(actor: Actor.Implementation, mapping: Mapping, field: Penalised, path: string): Access {
  if (READ_FROM_ACTOR.some((score) => mapping[score] === path)) return "score";
  if (isShared(mapping, field, path)) return "shared";
  const stored = storedAt(actor, path);
  const hasStored = numberIn(stored, field) !== null;
  if (!hasStored && numberIn(valueAt(actor, path), field) === null) return "missing";

  const known = answers(mapping)(actor);
  const key = `${path} ${hasStored && typeof stored}`;
  const access = known.get(key) ?? tryOut(actor, mapping, field, path);
  known.set(key, access);
  return access;
}
