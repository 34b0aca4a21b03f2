import { ZERO } from "../exact";
import { cnInside } from "../gear/fullness";
import { KIND_IDS, KINDS } from "../gear/kinds";
import { type ContainerCapacity, type Portion, type Thing, withUnits, worthOf } from "../gear/things";
import type { Rules } from "../load/ruleset";
import { type HeldPortion, HOARD } from "./input";

/** What one unit costs, as a plain number. */
interface Cost {
  readonly each: number;
  /** Its place among the ruleset's pools, or `NO_POOL`. */
  readonly pool: number;
}

export const NO_POOL = -1;

/** A portion that may move, with its cost on a character. */
export interface Lot extends Portion, Cost {
  /** The member who has it, or `HOARD`. */
  readonly holder: number;
  /** The space that it weighs in now, or `HOARD`. */
  readonly from: number;
  /** Never less. */
  readonly onCarrier: Cost;
  /** What one unit takes of a container's capacity. */
  readonly cn: number;
  /** Of one unit, for choosing what to take. */
  readonly worth: number;
  /** It is the party's, and so may be left behind. */
  readonly mayStay: boolean;
  /** How it counts where it is now. `packed`: in an overfull backpack. */
  readonly kept: "loose" | "packed" | "free";
  /** The bit of its kind, if somebody who has none would wear one for nothing. */
  readonly slot: number;
}

export interface Handover {
  readonly lot: Lot;
  /** A space. */
  readonly to: number;
  readonly units: number;
}

const WEARABLE = KIND_IDS.filter((kind) => KINDS[kind].oneWorn);

export const slotOf = (thing: Thing, rules: Rules): number =>
  rules.cost(thing).oneFree ? 1 << WEARABLE.indexOf(thing.kind) : 0;

export const heldIn = ({ thing, units, holder }: Lot): HeldPortion => ({ thing, units, from: holder });

export const isPooled = ({ pool }: Lot): boolean => pool !== NO_POOL;

export const weightOf = ({ each, units }: Lot): number => each * units;

export const heaviestFirst = (a: Lot, b: Lot): number => weightOf(b) - weightOf(a);

/** So that what is worth nothing is still taken if there is room, and nothing goes where there is none. */
const [LEAST_WORTH, LEAST_CN] = [1e-4, 1e-6];

/** A stack as a lot of the hoard. `capacity` is any container's, and says how much room a coin takes up. */
export function lotOf(thing: Thing, rules: Rules, capacity: ContainerCapacity | null = null): Lot {
  const { units } = thing;
  function cost(onCarrier: boolean): Cost {
    const { line, pool, dependsOnOtherGear: swayed } = rules.cost(thing, onCarrier);
    // A backpack may cost more than its weight to somebody who has none.
    const alone = swayed ? rules.explain(withUnits(thing, 1)).line.load : ZERO;
    if (alone.mul(units).gt(line.load)) return { each: alone.valueOf(), pool: NO_POOL };
    return { each: line.load.valueOf() / units, pool: pool ? rules.pools.indexOf(pool) : NO_POOL };
  }
  return {
    thing,
    units,
    holder: HOARD,
    from: HOARD,
    ...cost(false),
    onCarrier: cost(true),
    cn: Math.max(LEAST_CN, cnInside(thing, capacity).valueOf() / units),
    worth: Math.max(LEAST_WORTH, worthOf(thing)),
    mayStay: true,
    kept: "loose",
    slot: thing.count.equals(units) ? slotOf(thing, rules) : 0,
  };
}
