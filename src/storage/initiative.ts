import * as v from "valibot";
import type { InitiativePenalty } from "../rules/penalties";
import { storedFlag } from "./record";

export const INITIATIVE_PENALTY = v.union([v.number(), v.literal("last")]);

/** On a combatant. A change waits for a new round, so that nobody gains or loses a turn. */
export const initiativeFlag = storedFlag({
  key: "initiative",
  schema: v.object({
    penalty: INITIATIVE_PENALTY,
    /** The round from which `penalty` holds. */
    from: v.number(),
    /** What holds until then. */
    before: INITIATIVE_PENALTY,
  }),
});

export function initiativePenalty(combatant: Combatant.Implementation): InitiativePenalty {
  const flag = initiativeFlag.get(combatant);
  if (!flag) return 0;
  return (combatant.parent?.round ?? 0) >= flag.from ? flag.penalty : flag.before;
}
