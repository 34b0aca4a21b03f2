/** Dolmenwood rolls a check in a private function, which reads the ability during the click and takes no modifier. */
import { valueAt, withValue } from "../../foundry/data";
import { penaltiesOn } from "../../storage/effect";

const ABILITIES = "system.final.abilities";

/** The die beside an ability, or a line of the menu that it opens for somebody with a trait. */
const CHECK = ".ability-roll, [data-trait-id][data-bonus]";

/** The least score of each modifier from −3 up. With −3, no face of the die passes. */
const LEAST_SCORES = [3, 4, 6, 9, 13, 16, 18];

/** With a trait's bonus, the modifier is looked up again from the score. */
function harder({ score, mod }: { score: number; mod: number }, by: number, bonus: number): object {
  const step = LEAST_SCORES.findLastIndex((least) => least <= score + bonus);
  return { score: bonus ? (LEAST_SCORES[step + by] ?? 3) - bonus : score, mod: mod + by };
}

const watched = new WeakSet<HTMLElement>();
const replayed = new WeakSet<Event>();

/** For the sheet's render hook. It holds each such click back, and plays it again while the abilities are lower. */
export function hardenChecks({ actor }: { actor: Actor.Implementation }, sheet: HTMLElement): void {
  if (watched.has(sheet)) return;
  watched.add(sheet);

  function replay(click: MouseEvent): void {
    const control = (click.target as HTMLElement).closest<HTMLElement>(CHECK);
    const { rolls } = penaltiesOn(actor);
    if (!control || !rolls || replayed.has(click)) return;
    click.stopPropagation();
    const abilities = Object.entries(valueAt(actor, ABILITIES) ?? {});
    const lower = abilities.map(([key, ability]) => [key, harder(ability, rolls, Number(control.dataset.bonus ?? 0))]);
    const again = new (click.constructor as typeof MouseEvent)("click", { bubbles: true, cancelable: true });
    replayed.add(again);
    withValue(actor, ABILITIES, Object.fromEntries(lower), () => control.dispatchEvent(again));
  }

  sheet.addEventListener("click", replay, { capture: true });
}
