import { numberAt } from "../../foundry/data";
import { abilityValues, type SelfCheck, type TestRoll } from "../shared/self-check";
import { basicFantasy } from "./pack-items";

interface Sheet {
  readonly element: { readonly 0: HTMLElement };
  _render(force: boolean): Promise<void>;
  _onRoll(event: object): Promise<Roll>;
  close(options: { submit: boolean }): Promise<void>;
}

const sheetOf = (actor: Actor.Implementation): Sheet => actor.sheet as unknown as Sheet;

/** Every roll here is a click on the sheet. */
const click = (actor: Actor.Implementation, currentTarget: HTMLElement | null): Promise<Roll> =>
  sheetOf(actor)._onRoll({ currentTarget, preventDefault() {} });

async function shoot(actor: Actor.Implementation, bow: Item.Implementation): Promise<TestRoll> {
  const control = Object.assign(document.createElement("a"), { className: "item" });
  Object.assign(control.dataset, { rollType: "weapon", attack: "ranged", itemId: bow.id });
  return { roll: await click(actor, control) };
}

/** The target of a save or check is in the markup, so the sheet is opened for a moment. */
async function rollFor(actor: Actor.Implementation, path: string): Promise<TestRoll> {
  const sheet = sheetOf(actor);
  try {
    await sheet._render(true);
    const label = sheet.element[0].querySelector<HTMLElement>(`[for="${path}"]`);
    return { roll: await click(actor, label), target: Number(label?.dataset.targetNumber) };
  } finally {
    await sheet.close({ submit: false });
  }
}

export const selfCheck: SelfCheck = {
  character: (scores) => ({
    type: "character",
    system: {
      abilities: abilityValues(scores),
      move: { value: "40" },
    },
  }),
  dexBonus: (actor) => numberAt(actor, "system.abilities.dex.bonus") ?? 0,
  item: basicFantasy.item,
  postsRolls: true,
  rolls: {
    attack: shoot,
    save: (actor) => rollFor(actor, "system.saves.death.value"),
    check: (actor) => rollFor(actor, "system.abilities.str.value"),
  },
};
