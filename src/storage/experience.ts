import * as v from "valibot";
import { storedFlag } from "./record";

/** The UUIDs of those who earn a settlement's experience, and the points for each. */
export const EXPERIENCE = v.object({ earners: v.pipe(v.array(v.string()), v.readonly()), each: v.number() });

/** On the chat message that is a settlement's receipt. */
export const experienceFlag = storedFlag({
  key: "experience",
  schema: v.object({ ...EXPERIENCE.entries, awarded: v.boolean() }),
});
