import * as v from "valibot";
import { storedFlag } from "./flag";

/** On the chat message that is a move's receipt. */
export const receiptFlag = storedFlag({
  key: "receipt",
  schema: v.object({ kind: v.string(), about: v.optional(v.string()) }),
});
