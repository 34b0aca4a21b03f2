/** Says under each box what its path finds. It writes in place: a redraw would swallow the click that left the box. */
import { phraseText, t } from "../../foundry/text";
import { checkPath } from "../../hosts/mapped/inspect";
import { isPathField, type Mapping } from "../../hosts/mapped/mapping";
import type { Sample } from "./sample";

export const pathBoxes = (within: Element): HTMLInputElement[] => [
  ...within.querySelectorAll<HTMLInputElement>(".burthen-mapping-path input"),
];

function tally(section: Element): string {
  const count = pathBoxes(section).filter(({ value }) => value.trim()).length;
  const problems = section.querySelectorAll('[data-finds="amiss"]').length;
  if (problems) return t("mapping.toCheck", { count, problems });
  return count ? t("mapping.filled", { count }) : "";
}

export function showFindings(form: Element, boxes: readonly HTMLInputElement[], sample: Sample, draft: Mapping): void {
  for (const box of boxes) {
    const { field } = box.dataset;
    const path = isPathField(field) ? sample.resolve(field, box.value) : "";
    const finding = sample.actor && isPathField(field) && path ? checkPath(sample.actor, draft, field, path) : null;
    const output = box.nextElementSibling;
    output?.replaceChildren(finding ? phraseText(finding.message) : "");
    output?.setAttribute("data-finds", finding?.ok === false ? "amiss" : "");
  }
  for (const section of form.querySelectorAll("details")) {
    section.querySelector(".burthen-mapping-tally")?.replaceChildren(tally(section));
  }
}
