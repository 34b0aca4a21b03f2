/** What "Check this world" needs of Foundry: hooks and replacements that last for one task, and test documents. */

type Listener = (...args: never[]) => unknown;

const hooks = Hooks as unknown as { on(name: string, listener: Listener): number; off(name: string, id: number): void };

/** A listener that returns false cancels what a `pre` hook announces. */
export async function withHooks<Result>(
  listeners: { readonly [Name in Hooks.HookName]?: Hooks.Function<Name> },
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
export async function firesHook<Name extends Hooks.HookName>(
  hook: Name,
  test: (...args: Hooks.HookParameters<Name>) => unknown,
  task: () => Promise<unknown>,
): Promise<boolean> {
  let fired = false;
  const note = (...args: Hooks.HookParameters<Name>): void => {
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

/** Whether the write is rejected. Foundry's error notification is suppressed. */
export function isRefused(write: () => Promise<unknown>): Promise<boolean> {
  const outcome = () =>
    write().then(
      () => false,
      () => true,
    );
  return withProperty(ui.notifications, "error", () => {}, outcome);
}

/** Explicitly inactive, since a world with no active scene might activate a new one. */
export const createScene = (data: Scene.CreateData): Promise<Scene.Implementation | undefined> =>
  Scene.implementation.create({ ...data, active: false, navigation: false });

export async function placeUnlinkedToken(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
): Promise<TokenDocument.Implementation | undefined> {
  const token = await actor.getTokenDocument({ actorLink: false, hidden: true });
  return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))?.[0];
}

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

/** Writes the world time unchanged. Without `diff: false`, Foundry would send nothing. */
export const resendWorldTime = (): Promise<unknown> => game.time.advance(0, { diff: false } as object);
