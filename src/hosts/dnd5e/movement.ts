import type { Change } from "../../foundry/compatibility";
import { asNumber, numberAt, storedAt, valueAt } from "../../foundry/data";
import { afterOtherEffects, changesByOthers } from "../../foundry/other-effects";
import { type Penalties, type Speed, speedCutIn } from "../../rules/penalties";
import { toMiles } from "../../rules/travel/pace";
import { add, multiply, override } from "../shared/changes";
import { speedFromWalk, walkBeforePenalties } from "../shared/speed";

const MOVEMENT = "system.attributes.movement";
const TRAVEL = "system.attributes.travel";

const movementOf = (actor: Actor.Implementation): object => (valueAt(actor, MOVEMENT) as object | undefined) ?? {};

/** dnd5e 6 moved the speeds, and with them the roll bonuses. */
export const isVersion6 = (actor: Actor.Implementation): boolean => "speeds" in movementOf(actor);

const speedPath = (actor: Actor.Implementation, mode: string): string =>
  `${MOVEMENT}.${isVersion6(actor) ? "speeds." : ""}${mode}`;

export const walkPath = (actor: Actor.Implementation): string => speedPath(actor, "walk");

/** Only a pace that was typed on a vehicle: any other follows from a speed that the module may have slowed. */
function typedTravelMode(actor: Actor.Implementation): string | undefined {
  const isTyped = (mode: string) => ["paces", "speeds"].some((rates) => storedAt(actor, `${TRAVEL}.${rates}.${mode}`));
  return ["land", "water", "air"].find(isTyped);
}

/** No effect key is known to change such a pace in both dnd5e 5 and 6. */
export const hasTypedPace = (actor: Actor.Implementation): boolean => typedTravelMode(actor) !== undefined;

export function ownMilesPerDay(actor: Actor.Implementation): number | null {
  const mode = typedTravelMode(actor);
  const distance = mode ? numberAt(actor, `${TRAVEL}.paces.${mode}`) : null;
  return distance && toMiles(distance, valueAt(actor, `${TRAVEL}.units`) === "kph" ? "m" : "ft");
}

const unitOf = (actor: Actor.Implementation): Speed["unit"] =>
  ["m", "km"].includes(String(valueAt(actor, `${MOVEMENT}.units`))) ? "m" : "ft";

const movementModes = (): string[] => Object.keys(valueAt(CONFIG, "DND5E.movementTypes") as object);

const citesAnotherSpeed = (formula: unknown): boolean => String(formula).includes("@attributes.movement");

/** A climb "equal to your walking speed" is slowed with the walk, so only what applies before that link is slowed. */
function withoutDoubleSlowing(actor: Actor.Implementation, mode: string, changes: Change[]): Change[] {
  const key = `${MOVEMENT}.${mode}`;
  if (mode === "walk") return changes;
  if (citesAnotherSpeed(storedAt(actor, key) || valueAt(actor, `${MOVEMENT}.fromSpecies.${mode}`))) return [];
  const link = changesByOthers(actor, key).find(({ value }) => citesAnotherSpeed(value));
  return link ? changes.map((change) => ({ ...change, priority: link.priority - 1 })) : changes;
}

export function speedChanges(actor: Actor.Implementation, penalties: Penalties): Change[] {
  const { speed } = penalties;
  const cut = -speedCutIn(unitOf(actor), penalties);
  const bonus = `${MOVEMENT}.bonus`;
  // dnd5e 6 adds the bonus first, and our cut comes after the factor.
  if (isVersion6(actor)) return [...multiply(`${MOVEMENT}.multiplier`, speed), ...add(bonus, speed && cut / speed)];
  if (speed === 0) return movementModes().flatMap((mode) => override(`${MOVEMENT}.${mode}`, 0));

  const scaled = movementModes().flatMap((mode) =>
    withoutDoubleSlowing(actor, mode, multiply(`${MOVEMENT}.${mode}`, speed)),
  );
  // The bonus, new in 5.2, is added to every speed above 0.
  if ("bonus" in movementOf(actor)) return [...scaled, ...multiply(bonus, speed), ...add(bonus, cut)];
  return [...scaled, ...movementModes().flatMap((mode) => add(`${MOVEMENT}.${mode}`, cut))];
}

function freeSpeedIn(actor: Actor.Implementation, mode: string): Speed | null {
  const [unit, path] = [unitOf(actor), speedPath(actor, mode)];
  const slowed = numberAt(actor, path);
  if (slowed === null) return null;
  const stored = asNumber(storedAt(actor, path)) || numberAt(actor, `${MOVEMENT}.fromSpecies.${mode}`);
  const usual = afterOtherEffects(actor, path, stored ?? 0);
  const walk = walkBeforePenalties(actor, unit, slowed, afterOtherEffects(actor, `${MOVEMENT}.bonus`, usual));
  return speedFromWalk(walk, unit);
}

export const freeSpeed = (actor: Actor.Implementation): Speed | null => freeSpeedIn(actor, "walk");

/** Nothing for one who has no flying speed: the bonus is added only to a speed above 0. */
export const freeFlight = (actor: Actor.Implementation): Speed | null =>
  numberAt(actor, speedPath(actor, "fly")) ? freeSpeedIn(actor, "fly") : null;

/** As on a new character, until it is given a species. */
export const isSpeedBlank = (actor: Actor.Implementation): boolean =>
  (storedAt(actor, walkPath(actor)) ?? "") === "" && !valueAt(actor, `${MOVEMENT}.fromSpecies.walk`);
