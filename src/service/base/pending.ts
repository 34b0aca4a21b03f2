/** Tracks this client's unfinished work, so that `api.settled` can wait for it. */

let pendingCount = 0;
const waiters: (() => void)[] = [];

export async function trackPending<Result>(task: Promise<Result>): Promise<Result> {
  pendingCount++;
  try {
    return await task;
  } finally {
    if (--pendingCount === 0) for (const resolve of waiters.splice(0)) resolve();
  }
}

export async function settled(): Promise<void> {
  // One task may start another as it ends.
  while (pendingCount > 0) await new Promise<void>((resolve) => waiters.push(resolve));
}

/** Returns a function that runs tasks one after another, so that each sees what the last one wrote. */
export function serialQueue(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return trackPending(result);
  };
}

/** Lets the page draw. Not a timer, which browsers slow in a background tab. */
export const yieldToPage = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
