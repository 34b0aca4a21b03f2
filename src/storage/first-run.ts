import * as v from "valibot";
import { storedSetting } from "./setting";

/** Whether the GM has been through set-up. */
export const firstRunSetting = storedSetting({
  key: "firstRun",
  name: "firstRun.title",
  schema: v.object({
    done: v.optional(v.boolean(), false),
    /** The ruleset that was picked, and not yet applied, when a reload came between. */
    choice: v.optional(v.string()),
  }),
});
