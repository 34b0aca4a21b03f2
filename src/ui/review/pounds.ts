/** The question whether a world's weights are pounds, which is asked at log-in and in Review gear. */

import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { CN_PER_POUND, type Thing } from "../../rules/gear/things";
import { phrase } from "../../rules/phrase";
import { currentRulebook } from "../../service/rating";
import { answerPounds } from "../../service/review/answers";
import { evidenceOfPounds } from "../../service/review/doubts";
import { confirm } from "../common/confirm";

const MAX_EXAMPLES = 3;

export function poundsQuestion(signs: readonly Thing[]): string {
  const examples = signs
    .slice(0, MAX_EXAMPLES)
    .map(({ name, cn }) => phrase("review.pounds.example", { name, stored: cn, cn: cn.mul(CN_PER_POUND) }));
  return t("review.pounds.question", { examples });
}

let askedSinceLogIn = false;

async function confirmPounds(question: string): Promise<void> {
  const labels = { title: t("review.title"), yes: t("review.pounds.yes"), no: t("review.pounds.no") };
  const inPounds = await confirm({ ...labels, question });
  if (inPounds !== null) await answerPounds(inPounds);
}

/** Asked unprompted, since the answer changes every load. If the dialog is closed, the question stays in Review gear. */
export function askAboutPounds(): void {
  const rulebook = currentRulebook();
  const evidence = rulebook && !askedSinceLogIn ? evidenceOfPounds(rulebook) : [];
  if (evidence.length === 0) return;
  askedSinceLogIn = true;
  void attempt(() => confirmPounds(poundsQuestion(evidence)));
}
