import { numberAt } from "../../foundry/data";
import type { SelfCheck } from "../self-check";
import { DEX } from "./numbers";
import { dolmenwood } from "./pack-items";

/** It has no rolls: the system makes them only from its sheet. */
export const selfCheck: SelfCheck = {
  character: ({ strength, con, dex }) => ({
    type: "Adventurer",
    system: { abilities: { strength: { score: strength }, constitution: { score: con }, dexterity: { score: dex } } },
  }),
  dexBonus: (actor) => numberAt(actor, DEX) ?? 0,
  item: dolmenwood.item,
};
