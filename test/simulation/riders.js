/** Who carries whom, as docs/road.md tells it. It shares no code with the module. */
import { keyOf } from "./wire.js";

export const isDead = (actor) => actor.effects.some(({ statuses, disabled }) => !disabled && statuses.has("dead"));

const recordOf = (actor) => {
  const { carried } = actor._source.flags.burthen ?? {};
  return carried?.passenger === actor.uuid ? carried : null;
};

/** Those whom it names and who still exist. `actors` is by key. */
export const namedBy = (actor, actors) =>
  (recordOf(actor)?.bearers ?? []).flatMap((uuid) => actors.get(keyOf(uuid)) ?? []);

function reachedFrom(start, next) {
  const reached = new Set(start);
  for (const actor of reached) for (const other of next(actor)) reached.add(other);
  return reached;
}

export function bearersOf(actor, actors) {
  const named = namedBy(actor, actors);
  const isLoop = reachedFrom(named, (one) => namedBy(one, actors)).has(actor);
  return isLoop ? [] : named.filter((bearer) => !isDead(bearer));
}

export const rides = (actor, actors, { riding }) =>
  bearersOf(actor, actors).length > 0 || (riding.includes(actor.uuid) && !recordOf(actor));

/** All who are joined to the actor by naming or being named, beginning with itself. */
export const trainOf = (actor, actors) => [
  ...reachedFrom([actor], (one) => [
    ...namedBy(one, actors),
    ...[...actors.values()].filter((other) => namedBy(other, actors).includes(one)),
  ]),
];
