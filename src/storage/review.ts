import * as v from "valibot";
import { storedSetting } from "./setting";

/** What the GM has been asked about the world's gear, and need not be asked again. */
export const reviewSetting = storedSetting({
  key: "review",
  name: "review.title",
  schema: v.object({
    /** The world was not played under 1.0.0, or its GM has chosen what becomes of its weights of 0. */
    zerosSettled: v.optional(v.boolean(), false),
    poundsAsked: v.optional(v.boolean(), false),
    /** The keys of the doubts that the GM has found to be right as they are. */
    accepted: v.optional(v.array(v.string()), []),
  }),
});
