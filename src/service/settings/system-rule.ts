/** Loads the ruleset `gameSystem`, whose code most worlds never need. */
import { notify } from "../../foundry/notify";
import { t } from "../../foundry/text";
import type { SystemRule } from "../../hosts/system-rules";
import type { Rulebook } from "../../rules/load/ruleset";
import { GAME_SYSTEM_ID } from "../../rules/rulesets/list";

let loaded: (() => SystemRule | null) | undefined;
/** Never retried: a browser caches a failed import until the page is reloaded. */
let attempt: Promise<void> | undefined;

export function loadSystemRule(): Promise<void> {
  attempt ??= import("../../hosts/system-rules").then(
    (rules) => {
      loaded = rules.systemRule;
    },
    (error) => {
      console.error(error);
      notify("error", t("gameSystem.failed"), true);
    },
  );
  return attempt;
}

/** Undefined until it has loaded. Null where the system plays no rule that Burthen can follow. */
export const systemRule = (): SystemRule | null | undefined => loaded?.();

export const systemRuleIn = (rulebook: Rulebook | null): SystemRule | null =>
  (rulebook?.ruleset.id === GAME_SYSTEM_ID && systemRule()) || null;
