import type { Change } from "../../foundry/compatibility";
import { numberAt, valueAt } from "../../foundry/data";
import type { Penalties } from "../../rules/penalties";
import { add, lostDex } from "../changes";
import type { PreparedNumber } from "../host";
import { preparedNumber } from "../prepared-numbers";
import { isSixth } from "./movement";

const AC = "system.attributes.ac";

export const DEX = "system.abilities.dex.mod";

/** The bonus as armour caps it, in 6 and in 5, and the whole of it. */
const DEX_IN_FORMULAS = [`${AC}.clamped.dex`, `${AC}.dex`, DEX];

function formulaOf(actor: Actor.Implementation): string {
  const calc = valueAt(actor, `${AC}.calc`);
  const own = isSixth(actor) || calc === "custom";
  return String((own ? valueAt(actor, `${AC}.formula`) : valueAt(CONFIG, `DND5E.armorClasses.${calc}.formula`)) ?? "");
}

/** Only as far as it was being applied: armour caps it, and natural armour never had it. */
function lostFromAc(actor: Actor.Implementation, penalties: Penalties): number {
  const formula = formulaOf(actor);
  const cited = DEX_IN_FORMULAS.find((path) => formula.includes(path.replace("system.", "@")));
  return cited ? lostDex(actor, cited, penalties) : 0;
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

/** None while an effect such as Barkskin sets a minimum, at which the AC may rightly stay. */
export const armourClassNumbers = (actor: Actor.Implementation): PreparedNumber[] =>
  numberAt(actor, `${AC}.min`) ? [] : [preparedNumber(actor, "ac", `${AC}.value`)];
