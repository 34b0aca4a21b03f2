import { onForeignHook } from "../../foundry/hooks";
import type { RestListener } from "../host";

interface RestConfig {
  readonly advanceTime?: boolean;
  /** In minutes. */
  readonly duration: number;
}

interface RestResult {
  readonly type: string;
}

/**
 * A calendar module switches `advanceTime` on before the dialog and off after it, and moves the clock itself, perhaps
 * after the rest is over. Its hooks may run before or after these, so it is enough to have seen that switch on once.
 */
export function listenToRests(rests: RestListener): void {
  const timed = new WeakSet<RestConfig>();
  const untimed = new WeakMap<Actor.Implementation, (() => void)[]>();

  function note(_actor: unknown, config: RestConfig): void {
    if (config.advanceTime) timed.add(config);
  }

  function begin(actor: Actor.Implementation, config: RestConfig): void {
    if (!game.user.isGM) return;
    const withdraw = rests.begun(60 * config.duration);
    if (!config.advanceTime && !timed.has(config)) untimed.set(actor, [...(untimed.get(actor) ?? []), withdraw]);
  }

  function end(actor: Actor.Implementation): void {
    untimed.get(actor)?.shift()?.();
  }

  for (const hook of ["dnd5e.preShortRest", "dnd5e.preLongRest"]) onForeignHook(hook, note);
  for (const hook of ["dnd5e.shortRest", "dnd5e.longRest"]) onForeignHook(hook, begin);
  onForeignHook("dnd5e.groupRestCompleted", end);
  onForeignHook("dnd5e.restCompleted", (actor: Actor.Implementation, result: RestResult) => {
    end(actor);
    if (result.type === "long") rests.slept(actor);
  });
}
