import { isDead } from "../../hosts";
import { freeTravelSpeed } from "../../hosts/penalties";
import { NO_PENALTIES, type Penalties } from "../../rules/penalties";
import { feetOf, type Pace, paceOf, type Walker } from "../../rules/travel/pace";
import { currentRulebook, ratingOf } from "../rating";
import { isRiding, travellers } from "../rating/party";
import { bearersOf } from "../rating/passengers";
import { carrierOf } from "../rating/tracking";

/** A mount that was marked as riding along with everybody else still has to walk. */
function onFoot(): Actor.Implementation[] {
  const living = travellers().filter((actor) => !isDead(actor));
  const walking = living.filter((actor) => !isRiding(actor));
  return walking.length > 0 ? walking : living.filter((actor) => carrierOf(actor) && bearersOf(actor).length === 0);
}

/** All who have a say in the pace, whoever may see them. */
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
  return found && { perRound: feetOf(found.speed), perDay: found.milesPerDay, setBy: [...found.setBy] };
}
