/** In two of its modes, the Simple Calendar module does not follow world time. Fatigue would accrue while its date stood. */
import { markOf } from "./documents";
import { notify } from "./notify";
import { t } from "./text";

declare const SimpleCalendar:
  | { api?: { getCurrentCalendar?(): { general?: { gameWorldTimeIntegration?: string } } } }
  | undefined;

function ignoresClock(): boolean {
  if (typeof SimpleCalendar === "undefined") return false;
  const mode = SimpleCalendar.api?.getCurrentCalendar?.().general?.gameWorldTimeIntegration;
  return mode === "self" || mode === "none";
}

/** Tells the GM, once in a session, when a march or a camp of theirs has left the calendar behind. */
export function watchSimpleCalendar(): void {
  let hasWarned = false;
  Hooks.on("updateWorldTime", (_now: number, delta: number, options?: unknown) => {
    if (hasWarned || delta === 0 || !markOf(options)?.thisTab || !ignoresClock()) return;
    hasWarned = true;
    notify("warn", t("warning.calendarIgnoresClock"), true);
  });
}
