import { numberAt } from "../../foundry/data";
import { abilityValues, type SelfCheck, type TestRoll } from "../shared/self-check";
import { dnd5e } from "./pack-items";

type D20Test = (config: object, dialog: object, message: object) => Promise<[Roll]>;

/** With no dialog and no message. */
async function rollQuietly(roller: unknown, method: string, config: object): Promise<TestRoll> {
  const test = (roller as Record<string, D20Test>)[method] as D20Test;
  const [roll] = await test.call(roller, config, { configure: false }, { create: false });
  return { roll };
}

const attackOf = (weapon: Item.Implementation): unknown =>
  (weapon.system as unknown as { activities: { getByType(type: string): unknown[] } }).activities.getByType(
    "attack",
  )[0];

export const selfCheck: SelfCheck = {
  character: (scores) => ({
    type: "character",
    system: {
      abilities: abilityValues(scores),
      // dnd5e 6 migrates this to its own shape.
      attributes: { movement: { walk: "30", units: "ft" } },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.abilities.dex.mod") ?? 0,
  item: dnd5e.item,
  rolls: {
    attack: (_actor, bow) => rollQuietly(attackOf(bow), "rollAttack", {}),
    save: (actor) => rollQuietly(actor, "rollSavingThrow", { ability: "con" }),
    check: (actor) => rollQuietly(actor, "rollAbilityCheck", { ability: "str" }),
  },
};
