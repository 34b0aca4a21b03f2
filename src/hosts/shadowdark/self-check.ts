import { numberAt } from "../../foundry/data";
import { abilityValues, type SelfCheck, type TestRoll } from "../shared/self-check";
import { shadowdark } from "./pack-items";

interface RollConfig {
  itemUuid?: string | null;
  check?: { stat: string };
  mainRoll?: { formula: string };
}

interface Roller {
  readonly rollConfigGenerators: Record<"attack" | "check", (config: RollConfig) => unknown>;
}

/** Rolls the formula that the system's dialog would show, which spends no arrow and posts nothing. */
async function rollFormula(
  actor: Actor.Implementation,
  type: "attack" | "check",
  config: RollConfig,
): Promise<TestRoll> {
  await (actor.system as unknown as Roller).rollConfigGenerators[type](config);
  return { roll: await new Roll(config.mainRoll?.formula ?? "").evaluate() };
}

/** Shadowdark has no saving throws, only checks. */
export const selfCheck: SelfCheck = {
  character: (scores) => ({
    type: "Player",
    // The system logs an error for a character who is made without hit points.
    system: {
      abilities: abilityValues(scores),
      attributes: { hp: { value: 1, max: 1 } },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.abilities.dex.mod") ?? 0,
  item: shadowdark.item,
  refusesFractions: true,
  rolls: {
    attack: (actor, bow) => rollFormula(actor, "attack", { itemUuid: bow.uuid }),
    check: (actor) => rollFormula(actor, "check", { check: { stat: "str" } }),
  },
};
