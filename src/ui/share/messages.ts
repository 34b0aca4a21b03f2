/** What the window says outside itself. */

import { createMessage } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { listText, t } from "../../foundry/text";
import { planFor } from "../../service/party/share/carry-out";
import { sharedBefore } from "../../service/party/share/receipt";
import type { Request, Situation } from "../../service/party/share/situation";
import { portionText } from "../../service/rating/text";
import { proposalFlag, type ShareChoices } from "../../storage/message-flags";
import { inert } from "../cards/post";
import { confirm } from "../confirm";
import { templatePath } from "../window";
import { leftText, summaryOf } from "./view";

/** Asks, if another GM or this one has just shared the same typed hoard. */
export async function isMeantAgain(request: Request): Promise<boolean> {
  const receipt = sharedBefore(request);
  if (!receipt) return true;
  const question = t("share.again", {
    things: listText([...request.typed.keys()].map((thing) => portionText({ thing, units: thing.units }))),
    time: new Date(receipt.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" }),
  });
  return (
    (await confirm({ title: t("share.againTitle"), question, yes: t("share.againYes"), no: t("share.againNo") })) ===
    true
  );
}

/** The card holds the fields and not the plan, so the GM's window plans afresh from what is true then. */
export async function propose(situation: Situation, choices: ShareChoices): Promise<void> {
  const plan = planFor(situation);
  const lines = [...summaryOf(situation, plan), leftText(plan)].flatMap((line) => line || []);
  const view = { headingMarkup: inert(t("share.proposal", { name: game.user.name })), linesMarkup: lines.map(inert) };
  await createMessage({
    content: await foundry.applications.handlebars.renderTemplate(templatePath("move-card"), view),
    speaker: { alias: t("title") },
    whisper: game.users.filter((user) => user.isGM || user === game.user).map(({ id }) => id),
    flags: { [MODULE_ID]: { proposal: proposalFlag.stamp({ fields: Object.entries(choices) }) } },
  });
}
