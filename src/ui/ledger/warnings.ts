import { listText, phraseText, t } from "../../foundry/text";
import type { Rating } from "../../rules/load/assess";
import { canHold } from "../../service/mover/plan";

const MOST_NAMED = 4;

/** One lost container leaves a warning on everything that was in it, so those are told in one sentence. */
export function warningTexts(actor: Actor.Implementation, { warnings: all, backpack }: Rating): string[] {
  // An overfull backpack is plain to see in its slots, and is told in its row.
  const warnings = all.filter(({ key }) => key !== "warning.overfull");
  const strays = warnings.filter(({ key }) => key === "warning.containerMissing");
  const names = strays.map(({ data }) => String(data?.name));
  const texts =
    strays.length > 1
      ? [
          ...warnings.filter((warning) => !strays.includes(warning)).map(phraseText),
          t("warning.containersMissing", { names: listText(names, MOST_NAMED) }),
        ]
      : warnings.map(phraseText);
  if (backpack && !canHold(actor, backpack.thing)) texts.push(t("refusal.notContainer", { name: backpack.thing.name }));
  return [...new Set(texts)];
}
