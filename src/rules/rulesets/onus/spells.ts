import { exact, type Fraction, ONE } from "../../exact";
import type { Spell } from "../../gear/things";
import { phrase } from "../../phrase";
import type { Line } from "../ruleset";

/** Burthen for one casting. */
const spellCost = (casterLevel: number, spellLevel: number): Fraction =>
  ONE.div(exact(Math.max(1, Math.floor(casterLevel / spellLevel))));

export function spellLine({ id, name, level, castings }: Spell, casterLevel: number): Line {
  const each = spellCost(casterLevel, level);
  const why = phrase("reason.spell", { level, casterLevel });
  const reason = castings === 1 ? why : phrase("reason.times", { why, count: castings, each });
  return { id, thing: null, name, load: each.mul(exact(castings)), reason };
}
