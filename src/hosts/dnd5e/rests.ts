import { onForeignHook } from "../../foundry/hooks";
import type { RestListener } from "../host";

interface RestConfig {
  /** In minutes. */
  readonly duration?: number;
  readonly advanceTime?: boolean;
}

interface RestResult {
  readonly type?: string;
  readonly longRest?: boolean;
}

export function listenToRests(rests: RestListener): void {
  // The last hook before the clock moves. It fires for a group too, ahead of its members' rests.
  onForeignHook("dnd5e.preRestCompleted", (_actor: Actor.Implementation, _result: RestResult, config?: RestConfig) => {
    if (config?.advanceTime && config.duration) rests.passing(60 * config.duration);
  });
  onForeignHook("dnd5e.restCompleted", (actor: Actor.Implementation, result: RestResult) => {
    if (result.longRest ?? result.type === "long") rests.slept(actor);
  });
}
