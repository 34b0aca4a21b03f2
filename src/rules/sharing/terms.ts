import type { Rating, Rulebook } from "../assess";
import type { Portion } from "../gear/stacks";
import type { Thing } from "../gear/things";
import type { Speed } from "../speed";

export interface Member {
  readonly rating: Rating;
  /** Without the module's penalties. Null where the host gives none. */
  readonly speed: Speed | null;
  readonly riding: boolean;
  /** Their own things may be handed to others. */
  readonly gives: boolean;
  /** Is one of those between whom equal shares are made. */
  readonly hasShare: boolean;
}

/** What is to be shared, between whom, and how. */
export interface Terms {
  readonly rulebook: Rulebook;
  readonly members: readonly Member[];
  /** Everything that the hoard's holder has, whether or not it may move. */
  readonly hoard: readonly Thing[];
  readonly method: "fastest" | "equal";
  /** Spare gear moves as well as treasure. */
  readonly gear: boolean;
  /** Feet a round. What would make the party slower stays behind, as does what would stop it. */
  readonly slowest: number;
}

/** In place of a member's index. */
export const HOARD = -1;

export interface Move extends Portion {
  readonly from: number;
  readonly to: number;
}
