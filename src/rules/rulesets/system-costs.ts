/** How a game system's adapter puts its own costs into a table. No file can hold these. */
import type { Fraction } from "../exact";
import type { Thing } from "../gear/things";
import type { LoadLine } from "../load/lines";
import type { LoadInput, TrackId } from "../load/ruleset";
import type { Phrase } from "../phrase";

export interface SystemCost {
  /** Of the whole stack, in the table's unit. */
  readonly load: Fraction;
  readonly reason: Phrase;
  /** The key of one of the table's pools. In a flat one, `load` is ignored. */
  readonly pool?: string | undefined;
  /** Without it, a thing is on the equipped track if it is equipped and in no container. */
  readonly track?: TrackId | undefined;
}

export interface SystemCosts {
  /**
   * Null leaves a thing to the table's rows. It must go by the thing alone: results are cached, and the planners ask
   * about copies that have other `units` or are not `equipped`.
   */
  costOf(thing: Thing, onCarrier: boolean): SystemCost | null;
  /** New lines for the stacks whose cost depends on what else is carried. None may be more than `costOf` gives. */
  allowances?(carried: readonly Thing[]): readonly LoadLine[];
  /** What counts on the packed track whatever is carried. */
  extraLines?(input: LoadInput): readonly LoadLine[];
}
