/** "Check this world": whether the module still works with the game system as it is now. */
import { trackPending } from "../base/pending";
import type { Outcome, Report } from "./outcome";

let running: Promise<Report> | null = null;

/** Concurrent calls share one run, since a second would delete the first's test character as a leftover. */
export function worldReport(): Promise<Report> {
  running ??= trackPending(import("./run"))
    .then(({ run }) => run())
    .finally(() => {
      running = null;
    });
  return running;
}

export async function checkWorld(): Promise<Outcome[]> {
  const { checks, findings } = await worldReport();
  return [...checks, ...findings];
}
