import { numberAt } from "../../foundry/data";
import type { SelfCheck, TestRoll } from "../shared/self-check";
import { dcc } from "./pack-items";
import { AGILITY } from "./penalties";

interface Roller {
  rollToHit(weapon: Item.Implementation): Promise<TestRoll>;
}

export const selfCheck: SelfCheck = {
  character: ({ strength, con, dex }) => ({
    type: "Player",
    system: { abilities: { str: { value: strength }, sta: { value: con }, agl: { value: dex } } },
  }),
  dexBonus: (actor) => numberAt(actor, AGILITY) ?? 0,
  item: dcc.item,
  // Its saves and checks can win or lose Fleeting Luck.
  rolls: { attack: (actor, bow) => (actor as unknown as Roller).rollToHit(bow) },
};
