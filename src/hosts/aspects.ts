import { type Penalties, slows } from "../rules/penalties";
import type { Aspect } from "./host";

function aspectsOf(penalties: Penalties): Record<Aspect, boolean> {
  const { speed, run, initiative, losesDex, toHit, ac, rolls } = penalties;
  return {
    speed: slows(penalties),
    // Where running slows exactly as walking does, it needs no word of its own.
    run: run !== speed,
    initiative: initiative !== 0,
    dexAttack: losesDex,
    dexAc: losesDex,
    toHit: toHit !== 0,
    ac: ac !== 0,
    saves: rolls !== 0,
    checks: rolls !== 0,
  };
}

export const penalisedAspects = (penalties: Penalties): Aspect[] =>
  Object.entries(aspectsOf(penalties)).flatMap(([aspect, applies]) => (applies ? (aspect as Aspect) : []));
