import { numberAt } from "../../foundry/data";
import type { SelfCheck } from "../shared/self-check";
import { dolmenwood } from "./pack-items";
import { DEX } from "./penalties";

/** It has no rolls: the system makes them only from its sheet. */
export const selfCheck: SelfCheck = {
  character: ({ strength, con, dex }) => ({
    type: "Adventurer",
    system: { abilities: { strength: { score: strength }, constitution: { score: con }, dexterity: { score: dex } } },
  }),
  dexBonus: (actor) => numberAt(actor, DEX) ?? 0,
  item: dolmenwood.item,
};
