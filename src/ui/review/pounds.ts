/** The question whether a world's weights are pounds, which is asked at log-in and in Review gear. */
import { t } from "../../foundry/text";
import type { Thing } from "../../rules/gear/things";
import { phrase } from "../../rules/phrase";
import { CN_PER_POUND } from "../../rules/rulesets/house-rules";

const MOST_EXAMPLES = 3;

export function poundsQuestion(signs: readonly Thing[]): string {
  const examples = signs
    .slice(0, MOST_EXAMPLES)
    .map(({ name, cn }) => phrase("review.pounds.example", { name, stored: cn, cn: cn.mul(CN_PER_POUND) }));
  return t("review.pounds.question", { examples });
}
