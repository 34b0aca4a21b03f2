/** Ways to watch Foundry, or hold it back, for as long as one task runs. */

type Listener = (...args: never[]) => unknown;

const hooks = Hooks as unknown as { on(name: string, listener: Listener): number; off(name: string, id: number): void };

/** A listener that returns false cancels what a `pre` hook announces. */
export async function listening<Result>(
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
export async function fires(hook: string, test: Listener, task: () => Promise<unknown>): Promise<boolean> {
  let fired = false;
  const note = (...args: never[]): void => {
    fired ||= Boolean(test(...args));
  };
  await listening({ [hook]: note }, task);
  return fired;
}

export async function replacing<Result>(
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
  return replacing(ui.notifications, "error", () => {}, outcome);
}
