/** The question whether a world's weights are pounds, which is asked at log-in and in Review gear. */

import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { CN_PER_POUND, type Thing } from "../../rules/gear/things";
import { phrase } from "../../rules/phrase";
import { currentRulebook } from "../../service/rating";
import { answerPounds } from "../../service/review/answers";
import { evidenceOfPounds } from "../../service/review/doubts";
import { zeroChanges } from "../../service/review/zeros";
import { hasOldZeros } from "../../service/settings/zero-weights";
import { confirm } from "../common/confirm";
import { ZerosWindow } from "./zeros";

const MAX_EXAMPLES = 3;

export function poundsQuestion(signs: readonly Thing[]): string {
  const examples = signs
    .slice(0, MAX_EXAMPLES)
    .map(({ name, cn }) => phrase("review.pounds.example", { name, stored: cn, cn: cn.mul(CN_PER_POUND) }));
  return t("review.pounds.question", { examples });
}

let askedSinceLogIn = false;

/** Left unanswered, it stays in Review gear. */
async function askPounds(question: string): Promise<void> {
  askedSinceLogIn = true;
  const labels = { title: t("review.title"), yes: t("review.pounds.yes"), no: t("review.pounds.no") };
  const inPounds = await confirm({ ...labels, question });
  if (inPounds !== null) await answerPounds(inPounds);
}

export async function askAboutPounds(): Promise<void> {
  const rulebook = currentRulebook();
  if (!rulebook) return;
  const changes = hasOldZeros() ? await zeroChanges(rulebook) : [];
  if (changes.length > 0 && hasOldZeros()) await new ZerosWindow(changes).open();
  const pounds = evidenceOfPounds(rulebook);
  if (pounds.length > 0 && !askedSinceLogIn) void attempt(() => askPounds(poundsQuestion(pounds)));
}
