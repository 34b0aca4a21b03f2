/** Reads who travels with the party, who is marching, and at what pace. `service/party` makes the changes. */

import { isDead } from "../../hosts";
import { freeTravelSpeed } from "../../hosts/penalties";
import { NO_PENALTIES, type Penalties } from "../../rules/penalties";
import { feetOf, type Pace, paceOf, type Walker } from "../../rules/travel/pace";
import { partySetting } from "../../storage/settings";
import { currentRulebook, ratingOf } from ".";
import { bearersOf, namedBearers, passengersOf } from "./passengers";
import { isMember, members } from "./roster";
import { isKnown } from "./secrets";
import { carrierOf } from "./tracking";

/** The members, and whatever carries one of them. */
export function travellers(): Actor.Implementation[] {
  const all = new Set(members());
  for (const actor of all) for (const bearer of bearersOf(actor)) all.add(bearer);
  return [...all];
}

export const isTraveller = (actor: Actor.Implementation): boolean =>
  isMember(actor) || passengersOf(actor).some(isTraveller);

export const isMarkedRiding = ({ uuid }: Actor.Implementation): boolean => partySetting.get().riding.includes(uuid);

/** Carried by a mount or a comrade, or marked as riding a mount that has no sheet. */
export const isRiding = (actor: Actor.Implementation): boolean =>
  bearersOf(actor).length > 0 || (isMarkedRiding(actor) && !namedBearers(actor));

export const isMarching = (actor: Actor.Implementation): boolean =>
  partySetting.get().marching && !isRiding(actor) && !isDead(actor) && isTraveller(actor);

/** Carried or dead while the party marches. This can end without any change to the party setting. */
export const isCarriedOnMarch = (actor: Actor.Implementation): boolean =>
  partySetting.get().marching && (bearersOf(actor).length > 0 || isDead(actor)) && isTraveller(actor);

/** A mount that was marked as riding along with everybody else still has to walk. */
function onFoot(): Actor.Implementation[] {
  const living = travellers().filter((actor) => !isDead(actor));
  const walking = living.filter((actor) => !isRiding(actor));
  return walking.length > 0 ? walking : living.filter((actor) => carrierOf(actor) && bearersOf(actor).length === 0);
}

/** Everybody who can limit the pace. Not filtered by what this user may see. */
export const walkers = (): Walker<Actor.Implementation>[] =>
  onFoot().map((who) => ({ who, free: freeTravelSpeed(who), penalties: ratingOf(who)?.penalties ?? NO_PENALTIES }));

/** Give `penaltiesOf` to see what a change would do. Null while Burthen is off, or if nobody has a speed. */
export function partyPace(
  penaltiesOf?: (actor: Actor.Implementation) => Penalties | undefined,
): Pace<Actor.Implementation> | null {
  if (!currentRulebook()) return null;
  return paceOf(walkers().map((walker) => ({ ...walker, penalties: penaltiesOf?.(walker.who) ?? walker.penalties })));
}

/** For the API: feet, and miles on clear ground. */
export function pace(): { perRound: number; perDay: number; setBy: Actor.Implementation[] } | null {
  const found = partyPace();
  return found && { perRound: feetOf(found.speed), perDay: found.milesPerDay, setBy: found.setBy.filter(isKnown) };
}
