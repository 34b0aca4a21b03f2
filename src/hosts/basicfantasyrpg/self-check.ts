import { numberAt } from "../../foundry/data";
import type { Attempt, SelfCheck } from "../self-check";
import { basicFantasy } from "./pack-items";

/** Every roll here is a click on the sheet. */
async function shoot(actor: Actor.Implementation, bow: Item.Implementation): Promise<Attempt> {
  const control = Object.assign(document.createElement("a"), { className: "item" });
  Object.assign(control.dataset, { rollType: "weapon", attack: "ranged", itemId: bow.id });
  const sheet = actor.sheet as unknown as { _onRoll(event: object): Promise<Roll> };
  return { roll: await sheet._onRoll({ currentTarget: control, preventDefault() {} }) };
}

export const selfCheck: SelfCheck = {
  character: ({ strength, con, dex }) => ({
    type: "character",
    system: {
      abilities: { str: { value: strength }, con: { value: con }, dex: { value: dex } },
      move: { value: "40" },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.abilities.dex.bonus") ?? 0,
  item: basicFantasy.item,
  postsRolls: true,
  rolls: { attack: shoot },
};
