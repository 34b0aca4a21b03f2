import { numberAt } from "../../foundry/data";
import type { SelfCheck } from "../self-check";

export const selfCheck: SelfCheck = {
  character: ({ strength, con, dex }) => ({
    type: "character",
    system: {
      abilities: { str: { value: strength }, con: { value: con }, dex: { value: dex } },
      // dnd5e 6 migrates this to its own shape.
      attributes: { movement: { walk: "30", units: "ft" } },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.abilities.dex.mod") ?? 0,
};
