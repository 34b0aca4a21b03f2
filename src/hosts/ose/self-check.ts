import { numberAt } from "../../foundry/data";
import type { SelfCheck } from "../self-check";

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
};
