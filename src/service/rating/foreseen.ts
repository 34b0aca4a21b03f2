/** Loads as they would be after a move of gear. What a passenger gains or loses, their bearers do too. */
import { assess, ifRated, type Rating } from "../../rules/assess";
import type { Thing } from "../../rules/gear/things";
import { bearersOf } from "../travel/bearers";
import { belongingsOf, ratingOf } from ".";
import { passengerLines } from "./passengers";

/** All the things that each of some actors would have. */
export type Gear = ReadonlyMap<Actor.Implementation, readonly Thing[]>;

export function ratingIf(actor: Actor.Implementation, gear: Gear): Rating | null {
  const now = ratingOf(actor);
  if (!now) return null;
  const passengers = passengerLines(actor, now.rules, (passenger) => {
    const belongings = belongingsOf(passenger);
    return { ...belongings, things: gear.get(passenger) ?? belongings.things };
  });
  return ifRated(assess({ ...now.bearer, things: gear.get(actor) ?? now.bearer.things, passengers }, now));
}

/** Those on whose feet an actor goes: the actor itself, unless it is a passenger. */
export function goesOn(actor: Actor.Implementation): Actor.Implementation[] {
  const bearers = bearersOf(actor);
  return bearers.length > 0 ? [...new Set(bearers.flatMap(goesOn))] : [actor];
}
