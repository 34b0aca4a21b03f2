/**
 * Shadowdark works out a character's AC and every bonus to a roll in the same few methods, and saves none of the
 * results. Penalties go on there, so that they are named in its tooltips and no effect's override can beat them.
 */
import { withValue } from "../../foundry/data";
import { t } from "../../foundry/text";
import type { Penalties } from "../../rules/penalties";
import { penaltiesOn } from "../../storage/effect";
import type { Aspect, Interception } from "../host";

export interface Player {
  readonly parent: Actor.Implementation;
  readonly abilities: { readonly dex: { readonly value: number } };
  rollStatCheck(ability: string, config: object): Promise<{ success: boolean | null } | false>;
}

/** A formula, where an effect adds dice. */
interface Total {
  readonly value: number | string;
  readonly tooltips: string;
}

const PLAYER = "CONFIG.Actor.dataModels.Player.prototype";
const NO_BONUS = 10;

/** The system then chooses for itself the best armour, and Strength for a finesse weapon. */
const withoutDex = (method: string, aspect: Aspect): Interception => ({
  aspects: [aspect],
  path: `${PLAYER}.${method}`,
  wrapper(this: Player, work: (...args: unknown[]) => unknown, ...args: unknown[]) {
    const loses = penaltiesOn(this.parent).losesDex && this.abilities.dex.value > NO_BONUS;
    return loses ? withValue(this, "abilities.dex.value", NO_BONUS, () => work(...args)) : work(...args);
  },
});

function penaltyTo(key: string, { ac, toHit, rolls }: Penalties): number {
  if (key === "attributes.ac.value") return ac;
  if (/^roll\.(melee|ranged)\.bonus$/.test(key)) return toHit;
  return /^roll\.(stat|ability)\.bonus/.test(key) ? rolls : 0;
}

const worseTotals: Interception = {
  aspects: ["toHit", "ac", "saves", "checks"],
  path: `${PLAYER}._getActiveEffectKeys`,
  wrapper(this: Player, add: (key: string, ...rest: unknown[]) => Total, key: string, ...rest: unknown[]): Total {
    const total = add(key, ...rest);
    const penalty = penaltyTo(key, penaltiesOn(this.parent));
    if (!penalty) return total;
    return {
      ...total,
      value: typeof total.value === "number" ? total.value + penalty : `${total.value} - ${-penalty}`,
      tooltips: [total.tooltips, t("host.loadBy", { amount: -penalty })].filter(Boolean).join(", "),
    };
  },
};

export const PENALTIES: readonly Interception[] = [
  withoutDex("_calcArmorClass", "dexAc"),
  withoutDex("_getAttackAbilityModifier", "dexAttack"),
  worseTotals,
];
