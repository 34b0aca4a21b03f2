import { EFFECT_ID } from "../../foundry/module";
import { createIn, deleteIn, marked, updateIn } from "../../foundry/writes";
import type { Rating } from "../../rules/assess";
import { effectOn } from "../../storage/effect";
import { effectData, INERT, signature, storedState, wantedState } from "./wanted-effect";

/** A difference between what is stored and what should be. */
export interface Correction {
  /** Which of the actor's stored things it is to put right. */
  readonly subject: string;
  /** The same for the same goal. */
  readonly goal: string;
  write(): Promise<unknown>;
  /** What is stored now, in the goal's terms. */
  stored(): string;
}

function inherits(actor: Actor.Implementation): boolean {
  const base = actor.token?.baseActor;
  return Boolean(base && effectOn(base));
}

/** The one write that would make the actor's effect right. Null if it is. */
export function effectCorrection(actor: Actor.Implementation, rating: Rating | null): Correction | null {
  const effect = effectOn(actor);
  const wanted = wantedState(actor, rating) ?? (effect && inherits(actor) ? INERT : null);
  const goal = signature(wanted);
  const stored = (): string => {
    const present = effectOn(actor);
    return signature(present ? storedState(present) : null);
  };
  if (stored() === goal) return null;

  function write(): Promise<unknown> {
    const options = marked({});
    if (!wanted) return deleteIn(actor, "ActiveEffect", [EFFECT_ID], options);
    const data = [{ _id: EFFECT_ID, ...effectData(actor, wanted, rating) }];
    // Sent whole: a difference from this tab's copy could be laid over another tab's write.
    if (effect) return updateIn(actor, "ActiveEffect", data, { ...options, diff: false });
    return createIn(actor, "ActiveEffect", data, { ...options, keepId: true });
  }
  return { subject: "effect", goal, write, stored };
}
