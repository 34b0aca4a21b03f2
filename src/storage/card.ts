import * as v from "valibot";
import { FATIGUE } from "./fatigue";
import { storedFlag } from "./flag";

const MARCH = v.object({
  from: v.number(),
  to: v.number(),
  marchers: v.pipe(v.array(v.object({ uuid: v.string(), before: FATIGUE, after: FATIGUE })), v.readonly()),
});

/** On a chat message. */
export const cardFlag = storedFlag({
  key: "card",
  schema: v.object({
    /** Whom each row is about, and whether it offers the WIL check. */
    rows: v.array(v.object({ uuid: v.string(), will: v.boolean() })),
    /** What Undo restores. */
    march: v.optional(MARCH),
    undone: v.optional(v.boolean()),
  }),
});
