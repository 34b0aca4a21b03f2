import type { Tier } from "../../rules/rulesets/ruleset";
import { effectFlags, effectOn } from "../../storage/effect";
import { isWriterFor } from "../sync/writer";
import { settled } from "../work";

export const PATIENCE_SECONDS = 10;

const HOOKS = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;

/** Waits for the service to give the actor this tier, which another GM's Foundry may be doing. False if it does not. */
export async function reaches(actor: Actor.Implementation, tier: Tier): Promise<boolean> {
  const isThere = () => (effectFlags(effectOn(actor)).tier ?? "normal") === tier;
  await settled();
  if (isThere() || isWriterFor(actor)) return isThere();
  return new Promise((resolve) => {
    const timer = setTimeout(finish, PATIENCE_SECONDS * 1000);
    const listeners = HOOKS.map((hook) => ({ hook, id: Hooks.on(hook, () => void (isThere() && finish())) }));
    function finish(): void {
      clearTimeout(timer);
      for (const { hook, id } of listeners) Hooks.off(hook, id);
      resolve(isThere());
    }
  });
}
