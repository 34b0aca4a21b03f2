/** Where things are set down. */

import { keyDeletion } from "../../foundry/compatibility";
import { flagPath, flagsOf } from "../../foundry/data";
import { amend } from "../../foundry/documents";
import { onForeignHook } from "../../foundry/hooks";
import { host } from "../../hosts";
import { isUuidOfActor } from "../../hosts/belongings";
import type { PlacedThing } from "../../rules/gear/nesting";
import type { Ground } from "../../rules/moves/move";
import { GROUND_MARKS, WORN_MARKS } from "../../rules/moves/snapshot";

/** A scene's own name may be a secret, where it has another for the players. */
export const sceneName = (scene: Scene.Implementation): string => scene.navName || scene.name;

/** The scene of the actor's token. What a GM happens to be looking at says nothing, and may be a secret. */
export function sceneOf(actor: Actor.Implementation): Scene.Implementation | undefined {
  if (actor.token?.parent) return actor.token.parent;
  const active = game.scenes.find((scene) => scene.active);
  const viewed = canvas?.scene ?? undefined;
  const likely = game.user.isGM ? [active, viewed] : [viewed, active];
  const hasToken = (scene: Scene.Implementation | undefined) =>
    scene?.tokens.some(({ actorId, actorLink }) => actorLink && actorId === actor.id);
  return [...likely, ...game.scenes].find(hasToken) ?? likely[0];
}

export function groundUnder(actor: Actor.Implementation): Ground {
  const scene = sceneOf(actor);
  return scene ? { sceneId: scene.id ?? undefined, sceneName: sceneName(scene) } : {};
}

/** Where a thing was set down, itself or with its container, and whether its owner is somewhere else now. */
export function whereLeft(
  actor: Actor.Implementation,
  place: PlacedThing | null | undefined,
): { scene: string; isFar: boolean } | null {
  while (place && !place.thing.dropped) place = place.parent;
  const { leftAt, leftIn } = flagsOf(place && actor.items.get(place.thing.id));
  if (typeof leftAt !== "string") return null;
  const [there, here] = [game.scenes.get(String(leftIn)), sceneOf(actor)];
  // Release 1.0.0 kept only the name.
  const isFar = here !== undefined && (leftIn ? here !== there : sceneName(here) !== leftAt);
  return { scene: there ? sceneName(there) : leftAt, isFar };
}

/** What the module set down for one actor arrives on another's sheet as carried, however it gets there. */
export function clearMarksOnArrival(): void {
  onForeignHook("preCreateItem", (item: Item.Implementation) => {
    const flags = flagsOf(item._source);
    const { leftAt, leftBy } = flags;
    if (!(leftAt || leftBy) || isUuidOfActor(item.actor, leftBy)) return;
    const { dropped } = host().inventory.paths;
    const marks = [...GROUND_MARKS, ...WORN_MARKS, "dropped", "splitFrom"].filter((key) => key in flags);
    amend(item, Object.assign(dropped ? { [dropped]: false } : {}, ...marks.map((key) => keyDeletion(flagPath(key)))));
  });
}
