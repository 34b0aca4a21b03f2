import { exact } from "../exact";
import type { Bearer } from "../rulesets/ruleset";
import { KINDS, type Kind } from "./kinds";
import type { Thing } from "./things";

/** Some or all of a stack. */
export interface Portion {
  readonly thing: Thing;
  readonly units: number;
}

/** The stack as it would be with this many units. */
export const withUnits = (thing: Thing, units: number): Thing =>
  units === thing.units ? thing : { ...thing, units, count: thing.count.mul(exact(units)).div(exact(thing.units)) };

const ENCHANTED: readonly Kind[] = ["potion", "dose", "scroll", "wand", "spellbook"];

/**
 * Gold pieces for one unit. With no price it is more than rope and torches, and far more if it glitters. Hosts give a
 * new item the price 0, which is not believed of such things.
 */
export const worthOf = ({ worth, magic, weightless, treasure, kind }: Thing): number =>
  worth || (magic || weightless || treasure || ENCHANTED.includes(kind) ? 1000 : (worth ?? 10));

/** Burdens and a creature's own claws and hide stay where they are. */
export const isMovable = ({ kind }: Thing): boolean => !KINDS[kind].burden && kind !== "natural";

const AT_THE_READY: ReadonlySet<Kind> = new Set<Kind>([
  "light-armour",
  "medium-armour",
  "heavy-armour",
  "shield",
  "helmet",
  "cloak",
  "dagger",
  "small-weapon",
  "weapon",
  "staff",
]);

/** Where the host does not say what is equipped, arms and armour are taken to be. */
export const isInUse = (thing: Thing, { equips }: Bearer): boolean =>
  equips ? thing.equipped : thing.equipped || AT_THE_READY.has(thing.kind) || KINDS[thing.kind].shoots === true;
