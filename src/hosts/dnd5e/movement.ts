import { asNumber, numberAt, storedAt, valueAt } from "../../foundry/data";
import type { Change } from "../../foundry/generation";
import { afterOtherEffects, changesByOthers } from "../../foundry/other-effects";
import type { Penalties } from "../../rules/penalties";
import { cutIn, type Speed } from "../../rules/speed";
import { add, multiply, override } from "../changes";
import { freeWalk } from "../free-walk";

const MOVEMENT = "system.attributes.movement";
const TRAVEL = "system.attributes.travel";

const movementOf = (actor: Actor.Implementation): object => (valueAt(actor, MOVEMENT) as object | undefined) ?? {};

/** dnd5e 6 moved the speeds, and with them the roll bonuses. */
export const isSixth = (actor: Actor.Implementation): boolean => "speeds" in movementOf(actor);

export const walkPath = (actor: Actor.Implementation): string => `${MOVEMENT}.${isSixth(actor) ? "speeds." : ""}walk`;

/** A vehicle's pace over hours has no key that both 5 and 6 are known to honour. */
export const travels = (actor: Actor.Implementation): boolean => valueAt(actor, TRAVEL) !== undefined;

const unitOf = (actor: Actor.Implementation): Speed["unit"] =>
  ["m", "km"].includes(String(valueAt(actor, `${MOVEMENT}.units`))) ? "m" : "ft";

const modes = (): string[] => Object.keys(valueAt(CONFIG, "DND5E.movementTypes") as object);

/** A climb "equal to your walking speed" is slowed with the walk, and must not be slowed again. */
function followsAnother(actor: Actor.Implementation, mode: string): boolean {
  const key = `${MOVEMENT}.${mode}`;
  const base = storedAt(actor, key) || valueAt(actor, `${MOVEMENT}.fromSpecies.${mode}`);
  const formulas = [base, ...changesByOthers(actor, key).map(({ value }) => value)];
  return mode !== "walk" && formulas.some((formula) => String(formula).includes("@attributes.movement"));
}

export function speedChanges(actor: Actor.Implementation, penalties: Penalties): Change[] {
  const { speed } = penalties;
  const cut = -cutIn(unitOf(actor), penalties);
  const bonus = `${MOVEMENT}.bonus`;
  if (isSixth(actor)) return [...multiply(`${MOVEMENT}.multiplier`, speed), ...add(bonus, cut)];
  if (speed === 0) return modes().flatMap((mode) => override(`${MOVEMENT}.${mode}`, 0));

  const speeds = modes().flatMap((mode) => (followsAnother(actor, mode) ? [] : `${MOVEMENT}.${mode}`));
  // The bonus, new in 5.2, is added to every speed above 0.
  if (!("bonus" in movementOf(actor))) return speeds.flatMap((key) => [...multiply(key, speed), ...add(key, cut)]);
  return [...[...speeds, bonus].flatMap((key) => multiply(key, speed)), ...add(bonus, cut)];
}

export function freeSpeed(actor: Actor.Implementation): Speed | null {
  const unit = unitOf(actor);
  const slowed = numberAt(actor, walkPath(actor));
  if (slowed === null) return null;
  const stored = asNumber(storedAt(actor, walkPath(actor))) || numberAt(actor, `${MOVEMENT}.fromSpecies.walk`);
  const usual = afterOtherEffects(actor, walkPath(actor), stored ?? 0);
  const walk = freeWalk(actor, unit, slowed, afterOtherEffects(actor, `${MOVEMENT}.bonus`, usual));
  return { walk, run: 2 * walk, unit };
}
