import { numberAt, valueAt } from "../../foundry/data";
import type { Change } from "../../foundry/generation";
import type { Penalties } from "../../rules/penalties";
import { add, lostDex } from "../changes";
import { isSixth } from "./movement";

const AC = "system.attributes.ac";

export const DEX = "system.abilities.dex.mod";

function formulaOf(actor: Actor.Implementation): string {
  const calc = valueAt(actor, `${AC}.calc`);
  const own = isSixth(actor) || calc === "custom";
  return String((own ? valueAt(actor, `${AC}.formula`) : valueAt(CONFIG, `DND5E.armorClasses.${calc}.formula`)) ?? "");
}

/** Only as far as it was being applied: armour caps it, and natural armour never had it. */
function lostFromAc(actor: Actor.Implementation, penalties: Penalties): number {
  const formula = formulaOf(actor);
  if (formula.includes("@attributes.ac.dex")) return lostDex(actor, `${AC}.dex`, penalties);
  return formula.includes("@abilities.dex.mod") ? lostDex(actor, DEX, penalties) : 0;
}

/** The key of an AC that is one typed number, which ignores `ac.bonus`. */
function fixedKey(actor: Actor.Implementation): string | null {
  if (isSixth(actor)) return numberAt(actor, `${AC}.override`) === null ? null : `${AC}.override`;
  return valueAt(actor, `${AC}.calc`) === "flat" ? `${AC}.flat` : null;
}

export function armourClassChanges(actor: Actor.Implementation, penalties: Penalties): Change[] {
  const fixed = fixedKey(actor);
  return fixed ? add(fixed, penalties.ac) : add(`${AC}.bonus`, penalties.ac + lostFromAc(actor, penalties));
}
