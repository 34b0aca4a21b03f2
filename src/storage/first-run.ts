import * as v from "valibot";
import { storedSetting } from "./setting";

/** Whether the GM has been through set-up. */
export const firstRunSetting = storedSetting({
  key: "firstRun",
  name: "firstRun.title",
  schema: v.object({
    done: v.optional(v.boolean(), false),
    /** What the game system's encumbrance setting was when Burthen switched it off. */
    ownScheme: v.optional(v.string()),
  }),
});
