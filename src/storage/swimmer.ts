import * as v from "valibot";
import { storedFlag } from "./flag";

/** On the chat message that reminds a loaded swimmer: whose backpack its button sets down. */
export const swimmerFlag = storedFlag({ key: "swimmer", schema: v.object({ uuid: v.string() }) });
