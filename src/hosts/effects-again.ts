import { clearAppliedEffects } from "../foundry/compatibility";
import type { Interception } from "./host";

/**
 * Foundry 14 applies effects to an actor only once, until its own `prepareBaseData` clears the record of that. On a
 * system that overrides the method without calling it, no effect would apply after an actor's first change.
 */
export const effectsAgain = (): Interception => ({
  aspects: [],
  path: "CONFIG.Actor.documentClass.prototype.prepareData",
  wrapper(this: Actor.Implementation, prepare: () => void) {
    clearAppliedEffects(this);
    prepare();
  },
});
