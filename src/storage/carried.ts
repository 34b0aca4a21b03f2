import * as v from "valibot";
import { storedFlag } from "./flag";

/** On a rider, or somebody who is carried. It is on the passenger so that any change is one write. */
export const carriedFlag = storedFlag({
  key: "carried",
  schema: v.object({
    /** Whose it is. On a copy of that actor, or on a token that inherits it, it means nothing. */
    passenger: v.string(),
    /** With none, the passenger has got down, whatever the party's list of riders says. */
    bearers: v.array(v.string()),
  }),
});
