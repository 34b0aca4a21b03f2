const waiters = new Set<() => void>();

/** Resolves when a note or a connection changes, or else after this long. */
export const nextChange = (mostMs: number): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, mostMs);
    function wake(): void {
      clearTimeout(timer);
      waiters.delete(wake);
      resolve();
    }
    waiters.add(wake);
  });

export function announceChange(): void {
  for (const wake of [...waiters]) wake();
}
