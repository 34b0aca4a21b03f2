/** What a mapping will do that the GM may not expect. */
import { t } from "../../foundry/text";
import { hasUnusedAdapter } from "../../hosts";
import { characterTypes, gearTypes, isCharacter } from "../../hosts/mapped/document-types";
import type { Mapping } from "../../hosts/mapped/mapping";
import { scoreAt } from "../../hosts/mapped/numbers";

const IN_FORCE = { characterTypes, gearTypes };

/** A list with no tick is stored as "go by the names", which would bring back the types that the GM unticked. */
export const untickedLists = (draft: Mapping) =>
  (["characterTypes", "gearTypes"] as const).filter((field) => !draft[field].length && IN_FORCE[field](draft).length);

/** Each warning is in the template under its field's name, and is hidden until it holds. */
export function showWarnings(form: Element, draft: Mapping): void {
  const holding: string[] = [...untickedLists(draft), ...(draft.weight ? [] : ["weight"])];
  for (const warning of form.querySelectorAll<HTMLElement>("[data-warns]")) {
    warning.hidden = !holding.includes(warning.dataset.warns ?? "");
  }
}

export function savedNotice(mapping: Mapping): [type: "info" | "warn", text: string] {
  if (!mapping.strength) {
    return [
      "warn",
      hasUnusedAdapter() ? t("mapping.savedOutgrown", { system: game.system.title }) : t("mapping.savedOff"),
    ];
  }
  if (game.actors.size === 0) return ["info", t("mapping.savedUntried")];
  const rated = game.actors.some((actor) => isCharacter(actor, mapping) && Boolean(scoreAt(actor, mapping.strength)));
  return rated ? ["info", t("mapping.saved")] : ["warn", t("mapping.savedUnrated", { path: mapping.strength })];
}
