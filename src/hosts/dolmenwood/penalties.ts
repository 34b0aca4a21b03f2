/**
 * An adventurer's sheet and rolls read `system.final`, which Dolmenwood works out after effects and never saves.
 * Penalties go on that, and not on its adjustments: it prepares actors again without a reset, which would double those.
 */

import { numberAt, valueAt, withValue } from "../../foundry/data";
import { t } from "../../foundry/text";
import { penaltiesOn } from "../../storage/effect";
import { afterDerivedData } from "../shared/interceptions";
import { lostDex } from "../shared/numbers";
import { penalisedWalk } from "../shared/speed";

export const DEX = "system.final.abilities.dexterity.mod";
export const SPEED = "system.final.speed";

interface FinalNumbers {
  speed: number;
  /** Feet in a turn, and travel points in a day. */
  movement: { exploring: number; overland: number };
  ac: number;
  /** Markup. */
  acBreakdown: string;
  attack: number;
  attackMissile: number;
  saves: Record<string, number>;
}

const freeWalks = new WeakMap<object, number>();

const finalOf = (actor: Actor.Implementation): FinalNumbers | undefined =>
  valueAt(actor, "system.final") as FinalNumbers | undefined;

export const freeWalkOf = (actor: Actor.Implementation): number | null =>
  freeWalks.get(finalOf(actor) ?? actor) ?? numberAt(actor, SPEED);

export const penaliseNumbers = afterDerivedData(["speed", "dexAttack", "dexAc", "toHit", "ac", "saves"], (actor) => {
  const final = finalOf(actor);
  if (!final?.movement || !final.saves) return;
  const penalties = penaltiesOn(actor);
  const { speed, movement, saves } = final;
  freeWalks.set(final, speed);
  if (speed > 0) {
    final.speed = penalisedWalk(speed, penalties);
    movement.exploring = (movement.exploring * final.speed) / speed;
    movement.overland = Math.floor((movement.overland * final.speed) / speed);
  }
  const dex = lostDex(actor, DEX, penalties);
  const ac = penalties.ac + dex;
  final.ac += ac;
  const label = foundry.utils.escapeHTML(t("host.load"));
  if (ac) final.acBreakdown += `<div class="ac-source"><span>${label}</span><span>${ac}</span></div>`;
  final.attack += penalties.toHit;
  final.attackMissile += dex;
  for (const [save, target] of Object.entries(saves)) saves[save] = target - penalties.rolls;
});

/** False if a system update has changed the shape of `system.final`. */
export const wasPenalised = (actor: Actor.Implementation): boolean => freeWalks.has(finalOf(actor) ?? actor);

const ABILITIES = "system.final.abilities";

/** The die beside an ability, or a line of the menu that it opens for somebody with a trait. */
const CHECK_CONTROLS = ".ability-roll, [data-trait-id][data-bonus]";

/** The lowest score for each modifier from −3 up. With −3, no face of the die passes. */
const MIN_SCORE_BY_MODIFIER = [3, 4, 6, 9, 13, 16, 18];

/** With a trait's bonus, the modifier is looked up again from the score. */
function lowerAbility({ score, mod }: { score: number; mod: number }, by: number, bonus: number): object {
  const step = MIN_SCORE_BY_MODIFIER.findLastIndex((least) => least <= score + bonus);
  return { score: bonus ? (MIN_SCORE_BY_MODIFIER[step + by] ?? 3) - bonus : score, mod: mod + by };
}

const watched = new WeakSet<HTMLElement>();
const replayed = new WeakSet<Event>();

/**
 * For the sheet's render hook. Dolmenwood rolls a check in a private function, which reads the ability during the click
 * and takes no modifier. So each such click is stopped, and dispatched again while the abilities are lowered.
 */
export function hardenChecks({ actor }: { actor: Actor.Implementation }, sheet: HTMLElement): void {
  if (watched.has(sheet)) return;
  watched.add(sheet);

  function replay(click: MouseEvent): void {
    const control = (click.target as HTMLElement).closest<HTMLElement>(CHECK_CONTROLS);
    const { rolls } = penaltiesOn(actor);
    if (!control || !rolls || replayed.has(click)) return;
    click.stopPropagation();
    const abilities = Object.entries(valueAt(actor, ABILITIES) ?? {});
    const lower = abilities.map(([key, ability]) => [
      key,
      lowerAbility(ability, rolls, Number(control.dataset.bonus ?? 0)),
    ]);
    const again = new (click.constructor as typeof MouseEvent)("click", { bubbles: true, cancelable: true });
    replayed.add(again);
    withValue(actor, ABILITIES, Object.fromEntries(lower), () => control.dispatchEvent(again));
  }

  sheet.addEventListener("click", replay, { capture: true });
}
