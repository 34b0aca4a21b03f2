/** Turns penalties into effect changes at the mapped paths, and reads the results back. */

import type { Change } from "../../foundry/compatibility";
import { storedAt, valueAt } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import { exact } from "../../rules/exact";
import { type Penalties, penalisedSpeed, type Speed, slows, speedCutIn, unpenalisedWalk } from "../../rules/penalties";
import { penaltiesOn } from "../../storage/effect";
import { add, override, slowSpeed } from "../shared/changes";
import type { Aspect, PreparedNumber } from "../shared/host";
import { preparedNumber, unpenalisedNumber } from "../shared/numbers";
import { slowTypedSpeed, speedFromWalk, typedRate, typedWalk } from "../shared/speed";
import { type Mapping, mappingSetting, pathsOf, SPEED_RATES } from "./mapping";
import { accessTo, dexBonus, isChangeable, numberIn } from "./numbers";

/** The changes to every way of moving that the actor has. Null unless all of them can be reached. */
function speedChanges(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): Change[] | null {
  if (!mapping.speed) return null;
  const { speedUnit: unit } = mapping;
  const rate = SPEED_RATES[mapping.speedPer];
  const cut = rate * speedCutIn(unit, penalties);
  const changes: Change[] = [];
  for (const path of new Set([mapping.speed, ...mapping.otherSpeeds])) {
    const access = accessTo(actor, mapping, "speed", path);
    if (access === "text") changes.push(...slowTypedSpeed(actor, path, penalties, { unit, rate }));
    else if (isChangeable(access)) changes.push(...slowSpeed(path, penalties.speed, cut));
    else if (access !== "missing" || path === mapping.speed) return null;
  }
  return changes;
}

/** The stored running speed after other effects. Null where the system works it out. */
function storedRun(actor: Actor.Implementation, mapping: Mapping): number | null {
  if (!mapping.run || !["number", "text"].includes(accessTo(actor, mapping, "run", mapping.run))) return null;
  return afterOtherEffects(actor, mapping.run, numberIn(storedAt(actor, mapping.run), "run") ?? 0);
}

function storedWalk(actor: Actor.Implementation, mapping: Mapping): number | null {
  const stored = mapping.speed !== "" && numberIn(storedAt(actor, mapping.speed), "speed") !== null;
  return stored ? typedWalk(actor, mapping.speed, SPEED_RATES[mapping.speedPer]) : null;
}

/** Needs the stored walk as well, since a run is never slower than a walk. Null if either is not stored. */
function runChanges(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): Change[] | null {
  const [walk, run] = [storedWalk(actor, mapping), storedRun(actor, mapping)];
  if (walk === null || run === null) return null;
  const slowed = exact(penalisedSpeed({ walk, run, unit: mapping.speedUnit }, penalties).run).round(3);
  return override(mapping.run, String(storedAt(actor, mapping.run)).replace(/\d+(?:[.,]\d+)?/, slowed.toString()));
}

/** A speed for one round, as the sheet has it now. */
function preparedWalk(actor: Actor.Implementation, mapping: Mapping, path: string): number | null {
  const speed = numberIn(valueAt(actor, path), "speed");
  return speed === null ? null : speed / typedRate(actor, path, SPEED_RATES[mapping.speedPer]);
}

function freeWalk(actor: Actor.Implementation, mapping: Mapping): number | null {
  const penalties = penaltiesOn(actor);
  const walk = mapping.speed ? preparedWalk(actor, mapping, mapping.speed) : null;
  if (walk === null || !slows(penalties) || !speedChanges(actor, mapping, penalties)) return walk;
  if (accessTo(actor, mapping, "speed", mapping.speed) !== "derived") return storedWalk(actor, mapping);
  return unpenalisedWalk(walk, mapping.speedUnit, penalties) ?? 0;
}

export function freeSpeed(actor: Actor.Implementation, mapping: Mapping): Speed | null {
  const speed = speedFromWalk(freeWalk(actor, mapping), mapping.speedUnit);
  return speed && { ...speed, run: storedRun(actor, mapping) ?? speed.run };
}

/** The lists of numbers that a penalty adds to, and the choice that says which way is better. */
const MODIFIERS = {
  ac: "acBetter",
  toHit: "toHitBetter",
  dexAttack: "toHitBetter",
  saves: "savesBetter",
  checks: "checksBetter",
} as const;

type Modifier = keyof typeof MODIFIERS;

const signOf = (mapping: Mapping, field: Modifier): number => (mapping[MODIFIERS[field]] === "higher" ? 1 : -1);

interface AppliedPenalties {
  readonly changes: Change[];
  readonly byHand: Aspect[];
}

/** An amount is null where the mapping does not say enough to work it out. */
function wantedModifiers(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties) {
  const bonus = penalties.losesDex ? dexBonus(actor, mapping) : 0;
  const dex = bonus === null ? null : 0 - bonus;
  const all: { aspect: Aspect; field: Modifier; amount: number | null }[] = [
    { aspect: "ac", field: "ac", amount: penalties.ac },
    { aspect: "dexAc", field: "ac", amount: dex && mapping.acDex === "apart" ? null : dex },
    { aspect: "toHit", field: "toHit", amount: penalties.toHit },
    { aspect: "dexAttack", field: "dexAttack", amount: dex },
    { aspect: "saves", field: "saves", amount: penalties.rolls },
    { aspect: "checks", field: "checks", amount: penalties.rolls },
  ];
  return all.filter(({ amount }) => amount !== 0);
}

function changeBy(actor: Actor.Implementation, path: string, amount: number, isText: boolean): Change[] {
  if (!isText) return add(path, amount);
  return override(path, exact(unpenalisedNumber(actor, path)).add(exact(amount)).toString());
}

/** One change for each path, as Custom System Builder applies no second one. */
function modifierChanges(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): AppliedPenalties {
  const byHand: Aspect[] = [];
  const totals = new Map<string, { field: Modifier; amount: number }>();
  for (const { aspect, field, amount } of wantedModifiers(actor, mapping, penalties)) {
    const paths = mapping[field];
    // All or none, or a player who applied the rest by hand would apply some twice.
    if (
      amount === null ||
      !paths.length ||
      !paths.every((path) => isChangeable(accessTo(actor, mapping, field, path)))
    ) {
      byHand.push(aspect);
      continue;
    }
    for (const path of paths) {
      // One number for both saves and checks is made Hard once.
      const earlier = aspect === "checks" ? 0 : (totals.get(path)?.amount ?? 0);
      totals.set(path, { field, amount: earlier + amount * signOf(mapping, field) });
    }
  }
  const changes = [...totals].flatMap(([path, { field, amount }]) =>
    changeBy(actor, path, amount, accessTo(actor, mapping, field, path) === "text"),
  );
  return { changes, byHand };
}

/** Every penalty ends up either among the changes or among those to apply by hand. */
export function penalise(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): AppliedPenalties {
  const speed = slows(penalties) ? speedChanges(actor, mapping, penalties) : [];
  const run = penalties.run === 1 ? [] : runChanges(actor, mapping, penalties);
  const { changes, byHand } = modifierChanges(actor, mapping, penalties);
  if (!speed) byHand.push("speed");
  if (!run) byHand.push("run");
  return { changes: [...(speed ?? []), ...(run ?? []), ...changes], byHand };
}

export function preparedNumbers(actor: Actor.Implementation): PreparedNumber[] {
  const mapping = mappingSetting.get();
  const speed = (path: string): PreparedNumber => ({
    aspect: "speed",
    path,
    value: preparedWalk(actor, mapping, path),
  });
  const run = (path: string): PreparedNumber => ({ aspect: "run", path, value: numberIn(valueAt(actor, path), "run") });
  const modifiers = (field: Modifier) =>
    mapping[field].map((path) => preparedNumber(actor, field, path, signOf(mapping, field)));
  return [
    ...pathsOf(mapping, "speed").map(speed),
    ...pathsOf(mapping, "run").map(run),
    ...(Object.keys(MODIFIERS) as Modifier[]).flatMap(modifiers),
  ];
}
