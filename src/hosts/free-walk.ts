import { cutIn, type Speed, unpenalisedWalk } from "../rules/speed";
import { penaltiesOn } from "../storage/effect";

/**
 * The walking speed without the module's penalties, worked back from the host's `prepared` one. A speed of 0 says
 * nothing of what it was, so then `usual` stands in, as far as the penalties could have taken it away.
 */
export function freeWalk(actor: Actor.Implementation, unit: Speed["unit"], prepared: number, usual: number): number {
  const penalties = penaltiesOn(actor);
  if (penalties.speed === 0) return usual;
  return unpenalisedWalk(prepared, unit, penalties) ?? Math.min(usual, cutIn(unit, penalties));
}
