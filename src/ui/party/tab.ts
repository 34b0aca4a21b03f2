import type { Rulebook } from "../../rules/load/assess";
import type { Action } from "../window";

/** One tab of the party window. Its template is `party/<id>`. */
export interface Tab {
  readonly icon: string;
  readonly actions: Readonly<Record<string, Action>>;
  /** Asked for only while the tab is shown, and Burthen is on. */
  context(rulebook: Rulebook): object;
}
