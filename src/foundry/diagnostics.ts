/** Ways to watch Foundry, or hold it back, for as long as one task runs. */

type Listener = (...args: never[]) => unknown;

const hooks = Hooks as unknown as { on(name: string, listener: Listener): number; off(name: string, id: number): void };

/** A listener that returns false cancels what a `pre` hook announces. */
export async function withHooks<Result>(
  listeners: Readonly<Record<string, Listener>>,
  task: () => Promise<Result>,
): Promise<Result> {
  const added = Object.entries(listeners).map(([name, listener]) => ({ name, id: hooks.on(name, listener) }));
  try {
    return await task();
  } finally {
    for (const { name, id } of added) hooks.off(name, id);
  }
}

/** Whether the task fires this hook with arguments that pass `test`. */
export async function firesHook(hook: string, test: Listener, task: () => Promise<unknown>): Promise<boolean> {
  let fired = false;
  const note = (...args: never[]): void => {
    fired ||= Boolean(test(...args));
  };
  await withHooks({ [hook]: note }, task);
  return fired;
}

export async function withProperty<Result>(
  holder: object,
  key: string,
  value: unknown,
  task: () => Promise<Result>,
): Promise<Result> {
  const own = Object.getOwnPropertyDescriptor(holder, key);
  Object.defineProperty(holder, key, { value, configurable: true, writable: true });
  try {
    return await task();
  } finally {
    if (own) Object.defineProperty(holder, key, own);
    else Reflect.deleteProperty(holder, key);
  }
}

/** For a write that may well be refused, so Foundry's notification of that is held back. */
export function isRefused(write: () => Promise<unknown>): Promise<boolean> {
  const outcome = () =>
    write().then(
      () => false,
      () => true,
    );
  return withProperty(ui.notifications, "error", () => {}, outcome);
}

/** Makes the scene, tokens and combat of "Check this world" from data that the type package cannot check. */

/** Said outright to be inactive, since a world with no active scene might go to a new one. */
export const createScene = (data: object): Promise<Scene.Implementation | undefined> =>
  Scene.implementation.create({ ...data, active: false, navigation: false } as Scene.CreateData);

export async function placeUnlinkedToken(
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
export const resendWorldTime = (): Promise<unknown> => game.time.advance(0, { diff: false } as object);
