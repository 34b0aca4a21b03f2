import { exact } from "../rules/exact";
import { feetOf, type Gait } from "../rules/travel/pace";
import { host } from ".";
import { freeSpeedOf } from "./by-hand";

/** 40′ in a round are 24 miles in a day. */
const OLD_SCHOOL_MILES_PER_FOOT = 24 / 40;

/** Without the module's penalties. Null where the game system does not say how fast the actor is. */
export function freeGaitOf(actor: Actor.Implementation): Gait | null {
  const speed = freeSpeedOf(actor);
  const milesPerFoot = exact(host().milesPerFoot ?? OLD_SCHOOL_MILES_PER_FOOT);
  const own = host().ownMilesPerDay?.(actor);
  if (speed?.walk) return { speed, milesPerDay: own || exact(feetOf(speed)).mul(milesPerFoot).valueOf() };
  if (!own) return speed && { speed, milesPerDay: 0 };
  // A vehicle may have nothing but a daily rate.
  const walk = exact(own).div(milesPerFoot).valueOf();
  return { speed: { walk, run: walk, unit: "ft" }, milesPerDay: own };
}
