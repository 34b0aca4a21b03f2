import { t } from "../../foundry/text";
import type { InitiativePenalty } from "../../rules/penalties";
import { initiativeFlag, initiativePenalty } from "../../storage/initiative";

function penaltyText(penalty: InitiativePenalty): string {
  if (penalty === "last") return t("tracker.last");
  return penalty === 0 ? t("tracker.none") : t("tracker.penalty", { amount: -penalty });
}

/** The number in the tracker stays as it was rolled, so a tag says why the order differs from it. */
export function tagCombatants(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    for (const old of element.querySelectorAll(".burthen-tag")) old.remove();
    for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      const combatant = viewed?.combatants.get(row.dataset.combatantId ?? "");
      const next = combatant && initiativeFlag.get(combatant)?.penalty;
      const now = combatant && initiativePenalty(combatant);
      if (next === undefined || now === undefined || (now === 0 && next === 0)) continue;
      const tag = element.ownerDocument.createElement("span");
      tag.className = "burthen burthen-tag";
      tag.textContent =
        now === next ? penaltyText(now) : t("tracker.soon", { now: penaltyText(now), next: penaltyText(next) });
      tag.dataset.tooltipText = t("tracker.why");
      (row.querySelector(".token-name") ?? row).append(tag);
    }
  });
}
