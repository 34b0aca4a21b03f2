import { numberAt } from "../../foundry/data";
import type { SelfCheck } from "../self-check";

export const selfCheck: SelfCheck = {
  character: ({ strength, con, dex }) => ({
    type: "character",
    system: {
      abilities: { str: { value: strength }, con: { value: con }, dex: { value: dex } },
      movement: { max: 120 },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.abilities.dex.mod") ?? 0,
};
