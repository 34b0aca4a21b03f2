import { numberAt, valueAt, withValue } from "../../foundry/data";
import { t } from "../../foundry/text";
import { penaltiesOn } from "../../storage/effect";
import { lostDex } from "../changes";
import type { Interception } from "../host";
import { AGILITY } from "./numbers";

export interface DccActor {
  rollSavingThrow(save: string): Promise<Roll | undefined>;
}

/** For the hook `dcc.modifyAttackRollTerms`. A weapon that is thrown comes as a copy that is not `melee`. */
export function penaliseAttack(terms: object[], actor: Actor.Implementation, weapon: Item.Implementation): void {
  const penalties = penaltiesOn(actor);
  const worse = penalties.toHit + (valueAt(weapon, "system.melee") ? 0 : lostDex(actor, AGILITY, penalties));
  if (worse) terms.push({ type: "Modifier", label: t("host.load"), formula: String(worse) });
}

function scoreWith(modifier: number): number | null {
  const table = Object.entries(valueAt(CONFIG, "DCC.abilityModifiers") ?? {});
  const [score] = table.find((row) => row[1] === modifier) ?? [];
  return score === undefined ? null : Number(score);
}

/**
 * A check takes no bonus from outside. It reads the score before it awaits anything, and looks the modifier up; only its
 * dialog reads the modifier itself. So the dialog opens where no score has a modifier that low.
 */
export const hardCheck: Interception = {
  aspects: ["checks"],
  path: "CONFIG.Actor.documentClass.prototype.rollAbilityCheck",
  wrapper(
    this: Actor.Implementation,
    roll: (ability: string, options: object) => unknown,
    ability: string,
    options: { rollUnder?: boolean } = {},
  ) {
    const { rolls } = penaltiesOn(this);
    const path = `system.abilities.${ability}`;
    const [score, modifier] = [numberAt(this, `${path}.effectiveValue`), numberAt(this, `${path}.mod`)];
    if (!rolls || score === null || modifier === null) return roll(ability, options);
    const lower = options.rollUnder ? score + rolls : scoreWith(modifier + rolls);
    const harder = { ...(valueAt(this, path) as object), effectiveValue: lower ?? score, mod: modifier + rolls };
    const asked = lower === null ? { ...options, showModifierDialog: true } : options;
    return withValue(this, path, harder, () => roll(ability, asked));
  },
};
