import { type Thing, withUnits } from "../gear/things";
import { assess, type Rating, ratingOrNull } from "../load/assess";
import type { LoadInput } from "../load/ruleset";
import { passengerLine } from "../travel/passengers";
import type { HeldPortion, Member, PlannedMove } from "./input";

/** The same list if nothing of it changes. */
function thingsAfter(
  things: readonly Thing[],
  at: number,
  moves: readonly PlannedMove[],
  left: readonly HeldPortion[],
) {
  const given = new Map<Thing, number>();
  for (const { thing, units, from } of [...moves, ...left]) {
    if (from === at) given.set(thing, (given.get(thing) ?? 0) + units);
  }
  const received = moves.flatMap(({ thing, units, to, container }, place) =>
    to === at
      ? { ...withUnits(thing, units), id: `move ${place}`, equipped: false, containerId: container?.id ?? null }
      : [],
  );
  if (!given.size && !received.length) return things;
  return [...things.map((thing) => withUnits(thing, thing.units - (given.get(thing) ?? 0))), ...received];
}

/** Each member as the rules rate them once the moves are made, with what their passengers gain or lose. */
export function ratedAfter(
  members: readonly Member[],
  moves: readonly PlannedMove[],
  left: readonly HeldPortion[],
): Rating[] {
  function bearerAfter({ rating: { input: bearer, rules } }: Member, at: number): LoadInput {
    const changes = members.flatMap((passenger, place) => {
      const bearers = passenger.bearers.length;
      if (!passenger.bearers.includes(at)) return [];
      const lineFor = (carried: LoadInput) =>
        passengerLine({ ...carried, uuid: "", name: "", bodyCn: 0, bearers }, rules, bearer.carrier);
      const line = lineFor(bearerAfter(passenger, place));
      return { ...line, load: line.load.sub(lineFor(passenger.rating.input).load) };
    });
    const things = thingsAfter(bearer.things, at, moves, left);
    const isSame = things === bearer.things && !changes.length;
    return isSame ? bearer : { ...bearer, things, passengers: [...bearer.passengers, ...changes] };
  }
  return members.map((member, at) => {
    const [{ rating }, bearer] = [member, bearerAfter(member, at)];
    return (bearer !== rating.input && ratingOrNull(assess(bearer, rating))) || rating;
  });
}
