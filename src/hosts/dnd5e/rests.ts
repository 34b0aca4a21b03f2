import { onForeignHook } from "../../foundry/hooks";
import type { RestListener } from "../host";

interface RestConfig {
  /** In minutes. */
  readonly duration?: number;
  readonly advanceTime?: boolean;
}

interface RestResult {
  readonly type: string;
}

export function listenToRests(rests: RestListener): void {
  function announce({ advanceTime, duration = 0 }: RestConfig): void {
    if (advanceTime && duration > 0 && game.user.isGM) rests.passing(60 * duration);
  }

  onForeignHook("dnd5e.preRestCompleted", (_actor: unknown, _result: unknown, config: RestConfig) => announce(config));
  // A group never reaches that hook, so these are its last before the clock moves.
  for (const hook of ["dnd5e.shortRest", "dnd5e.longRest"]) {
    onForeignHook(hook, (actor: Actor.Implementation, config: RestConfig) => {
      if (String(actor.type) === "group") announce(config);
    });
  }
  onForeignHook("dnd5e.restCompleted", (actor: Actor.Implementation, result: RestResult) => {
    if (result.type === "long") rests.slept(actor);
  });
}
