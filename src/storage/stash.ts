import * as v from "valibot";
import { storedFlag } from "./flag";

const STASH = v.object({
  /** Null for a stash that can be reached from anywhere. The name is for when the scene has been deleted. */
  sceneId: v.optional(v.nullable(v.string()), null),
  sceneName: v.optional(v.string(), ""),
  lost: v.optional(v.boolean(), false),
});

export type StashRecord = v.InferOutput<typeof STASH>;

/** On the actor that holds a stash's things. */
export const stashFlag = storedFlag({ key: "stash", schema: STASH });
