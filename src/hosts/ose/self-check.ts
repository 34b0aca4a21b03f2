import { numberAt } from "../../foundry/data";
import { hostSetting } from "../../foundry/settings";
import type { SelfCheck } from "../shared/self-check";
import { ose } from "./pack-items";

type OseRoll = Roll & { data: { roll: { target: number; thac0: number } } };

interface OseActor {
  rollAttack(attack: object, options: object): Promise<OseRoll>;
  rollSave(save: string, options: object): Promise<OseRoll>;
  rollCheck(score: string, options: object): Promise<OseRoll>;
  readonly sheet: { _removeItemFromActor(item: Item.Implementation): Promise<unknown> };
}

const asOse = (actor: Actor.Implementation): OseActor => actor as unknown as OseActor;

export const selfCheck: SelfCheck = {
  character: ({ strength, con, dex }) => ({
    type: "character",
    system: {
      scores: Object.fromEntries(
        Object.entries({ str: strength, con, dex, int: 10, wis: 10, cha: 10 }).map(([key, value]) => [
          key,
          { value, bonus: 0 },
        ]),
      ),
      movement: { base: 120 },
      config: { movementAuto: false },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.scores.dex.mod") ?? 0,
  item: ose.item,
  postsRolls: true,
  rolls: {
    async attack(actor, bow) {
      const attack = { actor, item: bow._source, roll: { target: null } };
      const roll = await asOse(actor).rollAttack(attack, { type: "missile", skipDialog: true });
      return { roll, target: hostSetting("ascendingAC") ? 0 : roll.data.roll.thac0 };
    },
    async save(actor) {
      const roll = await asOse(actor).rollSave("death", { fastForward: true });
      return { roll, target: roll.data.roll.target };
    },
    async check(actor) {
      const roll = await asOse(actor).rollCheck("str", { fastForward: true });
      return { roll, target: roll.data.roll.target, under: true };
    },
  },
  deleteContainer: (actor, container) => asOse(actor).sheet._removeItemFromActor(container),
};
