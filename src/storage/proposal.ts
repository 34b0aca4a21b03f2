import * as v from "valibot";
import { storedFlag } from "./flag";

/** The fields of Share the load, as somebody has left them. An unticked box is empty. */
export type Choices = Readonly<Record<string, string>>;

/** On the chat message in which a player proposes a plan. A list, since Foundry splits keys that have a dot. */
export const proposalFlag = storedFlag({
  key: "proposal",
  schema: v.object({ fields: v.array(v.tuple([v.string(), v.string()])) }),
});
