/** The steps of an order other than moving gear, as they are stored in its journal. */
import * as v from "valibot";
import { FATIGUE } from "./fatigue";
import { UNDO } from "./message-flags";
import { TRAVEL_LOG } from "./parties";

const UUID = v.string();
const MARCH = v.object({ marching: v.boolean(), marches: v.number(), rests: v.number(), log: TRAVEL_LOG });

export const ORDER_STEPS = {
  party: v.object({ party: v.string(), before: MARCH, after: MARCH }),
  clock: v.object({ party: v.string(), from: v.number(), seconds: v.number() }),
  /** The Fatigue as it is at the world time `at`. */
  fatigue: v.object({ uuid: UUID, fatigue: FATIGUE, at: v.number() }),
  member: v.object({ party: v.string(), uuid: UUID, isMember: v.boolean() }),
  bearers: v.array(v.object({ uuid: UUID, bearers: v.array(UUID) })),
  /** `id` is the chat message's. If that exists, it is rewritten. */
  card: v.object({
    id: v.string(),
    heading: v.string(),
    lines: v.array(v.object({ uuid: UUID, text: v.string() })),
    undo: UNDO,
  }),
  /** Marks the chat message as undone. */
  undone: v.object({ id: v.string() }),
};

export type OrderStepKind = keyof typeof ORDER_STEPS;
export type OrderStepData<Kind extends OrderStepKind> = v.InferOutput<(typeof ORDER_STEPS)[Kind]>;
