/** The two questions that change every load in a world, and so are put to the GM unasked. */

import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { currentRulebook } from "../../service/rating";
import { answerPounds } from "../../service/review/answers";
import { poundsUnder } from "../../service/review/doubts";
import { zeroChanges } from "../../service/review/zeros";
import { hasOldZeros } from "../../service/settings/zero-weights";
import { confirm } from "../confirm";
import { poundsQuestion } from "./pounds";
import { ZerosWindow } from "./zeros";

let askedSinceLogIn = false;

/** Left unanswered, it stays in Review gear. */
async function askPounds(question: string): Promise<void> {
  askedSinceLogIn = true;
  const labels = { title: t("review.title"), yes: t("review.pounds.yes"), no: t("review.pounds.no") };
  const inPounds = await confirm({ ...labels, question });
  if (inPounds !== null) await answerPounds(inPounds);
}

export async function makeOffers(): Promise<void> {
  const rulebook = currentRulebook();
  if (!rulebook) return;
  const changes = hasOldZeros() ? await zeroChanges(rulebook) : [];
  if (changes.length > 0 && hasOldZeros()) await new ZerosWindow(changes).open();
  const pounds = poundsUnder(rulebook);
  if (pounds.length > 0 && !askedSinceLogIn) void attempt(() => askPounds(poundsQuestion(pounds)));
}
