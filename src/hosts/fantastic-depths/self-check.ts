import { numberAt } from "../../foundry/data";
import { abilityValues, type SelfCheck } from "../shared/self-check";
import { fantasticDepths } from "./pack-items";

interface ToHitSystem {
  getAttackRoll(actor: Actor.Implementation, weapon: Item.Implementation, type: string): { formula: string };
}

const toHitSystem = (): ToHitSystem =>
  (game as unknown as { fade: { registry: { getSystem(id: string): ToHitSystem } } }).fade.registry.getSystem(
    "toHitSystem",
  );

export const selfCheck: SelfCheck = {
  character: (scores) => ({
    type: "character",
    system: {
      abilities: abilityValues(scores),
      movement: { max: 120 },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.abilities.dex.mod") ?? 0,
  item: fantasticDepths.item,
  // Its saves and checks also put a notice on every player's screen.
  rolls: {
    async attack(actor, bow) {
      const { formula } = toHitSystem().getAttackRoll(actor, bow, "missile");
      return { roll: await new Roll(formula, actor.getRollData()).evaluate() };
    },
  },
  announcesCombat: true,
};
