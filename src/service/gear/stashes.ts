import { storedFlags } from "../../foundry/actors";

/** Whether anybody may put things into this actor, and fetch them. */
export function isOpenStash(actor: Actor.Implementation): boolean {
  const { stash } = storedFlags(actor);
  return Boolean(stash) && !Object(stash).lost;
}
