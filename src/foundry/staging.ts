/** Makes the scene, tokens and combat of "Check this world" from data that the type package cannot check. */

/** Said outright to be inactive, since a world with no active scene might go to a new one. */
export const createScene = (data: object): Promise<Scene.Implementation | undefined> =>
  Scene.implementation.create({ ...data, active: false, navigation: false } as Scene.CreateData);

export async function placeUnlinked(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
): Promise<TokenDocument.Implementation | undefined> {
  const token = await actor.getTokenDocument({ actorLink: false, hidden: true });
  return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))?.[0];
}

export const createCombat = (data: object): Promise<Combat.Implementation | undefined> =>
  Combat.implementation.create(data as Combat.CreateData);

/** It fires no hook, and nobody else hears of it. */
export const unsavedCombat = (data: object): Combat.Implementation =>
  new Combat.implementation(data as Combat.CreateData);

/** The first path under the actor's `system` whose field holds only whole numbers. */
export function wholeNumberPath(actor: Actor.Implementation): string | undefined {
  const { schema } = actor.system as { schema?: { getField(path: string): { options?: { integer?: boolean } } } };
  const stored = Object.entries(foundry.utils.flattenObject(actor._source.system));
  const [path] =
    stored.find(([key, value]) => typeof value === "number" && schema?.getField(key)?.options?.integer) ?? [];
  return path && `system.${path}`;
}

export const unsavedAssistant = (name: string): User.Implementation =>
  new User.implementation({ name, role: CONST.USER_ROLES.ASSISTANT });

/** Sets the clock to the time that it shows, which Foundry would otherwise not send. */
export const restateTime = (): Promise<unknown> => game.time.advance(0, { diff: false } as object);
