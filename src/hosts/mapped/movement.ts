import type { Change } from "../../foundry/compatibility";
import { storedAt, valueAt } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import { exact } from "../../rules/exact";
import { type Penalties, slows } from "../../rules/penalties";
import { cutIn, penalisedSpeed, type Speed, unpenalisedWalk } from "../../rules/speed";
import { penaltiesOn } from "../../storage/effect";
import { add, atLeast, multiply, override } from "../changes";
import { slowTypedSpeed, typedRate, typedWalk } from "../typed-speed";
import { accessTo, isWay, numberIn } from "./effect-access";
import { type Mapping, RATES } from "./mapping";

/** The changes to every way of moving that the actor has. Null unless all of them can be reached. */
export function speedChanges(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): Change[] | null {
  if (!mapping.speed) return null;
  const { speedUnit: unit } = mapping;
  const rate = RATES[mapping.speedPer];
  const cut = rate * cutIn(unit, penalties);
  const changes: Change[] = [];
  for (const path of new Set([mapping.speed, ...mapping.otherSpeeds])) {
    const access = accessTo(actor, mapping, "speed", path);
    if (access === "text") changes.push(...slowTypedSpeed(actor, path, penalties, { unit, rate }));
    else if (isWay(access)) {
      changes.push(...multiply(path, penalties.speed), ...add(path, -cut), ...(cut ? atLeast(path, 0) : []));
    } else if (access !== "missing" || path === mapping.speed) return null;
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
  return stored ? typedWalk(actor, mapping.speed, RATES[mapping.speedPer]) : null;
}

/** A run is never slower than a walk, so it takes both as stored. Null where either is not. */
export function runChanges(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): Change[] | null {
  const [walk, run] = [storedWalk(actor, mapping), storedRun(actor, mapping)];
  if (walk === null || run === null) return null;
  const slowed = exact(penalisedSpeed({ walk, run, unit: mapping.speedUnit }, penalties).run).round(3);
  return override(mapping.run, String(storedAt(actor, mapping.run)).replace(/\d+(?:[.,]\d+)?/, slowed.toString()));
}

/** A speed for one round, as the sheet has it now. */
export function preparedWalk(actor: Actor.Implementation, mapping: Mapping, path: string): number | null {
  const speed = numberIn(valueAt(actor, path), "speed");
  return speed === null ? null : speed / typedRate(actor, path, RATES[mapping.speedPer]);
}

function freeWalk(actor: Actor.Implementation, mapping: Mapping): number | null {
  const penalties = penaltiesOn(actor);
  const walk = mapping.speed ? preparedWalk(actor, mapping, mapping.speed) : null;
  if (walk === null || !slows(penalties) || !speedChanges(actor, mapping, penalties)) return walk;
  if (accessTo(actor, mapping, "speed", mapping.speed) !== "derived") return storedWalk(actor, mapping);
  return unpenalisedWalk(walk, mapping.speedUnit, penalties) ?? 0;
}

export function freeSpeed(actor: Actor.Implementation, mapping: Mapping): Speed | null {
  const walk = freeWalk(actor, mapping);
  return walk === null ? null : { walk, run: storedRun(actor, mapping) ?? 2 * walk, unit: mapping.speedUnit };
}
