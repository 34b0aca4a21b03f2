/** The receipt for a move of gear, and word of whatever went wrong in it. */
import { actorAt, nameOf } from "../../foundry/actors";
import { createMessage } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { attempt, notify } from "../../foundry/notify";
import { sentencesText, t } from "../../foundry/text";
import { actorsIn, type Receipt } from "../../rules/moves/move";
import type { Difference } from "../../rules/moves/steps";
import { trackPending } from "../../service/base/pending";
import { type MoveReport, moveNews } from "../../service/base/signals";
import { members } from "../../service/rating/party";
import { receiptFlag } from "../../storage/message-flags";
import { templatePath } from "../window";
import { inert } from "./post";

function nameAt(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? nameOf(actor) : t("move.deleted");
}

/** Whispered to the GMs, to whoever asked for the move, and to the owners of the actors in it or of the party. */
async function postCard({ move, by }: MoveReport, card: Omit<Receipt, "kind"> & Partial<Receipt>): Promise<void> {
  const { kind, about, heading, lines } = card;
  const party = kind && kind !== "gift" ? members() : [];
  const actors = [...actorsIn(move).flatMap((uuid) => actorAt(uuid) ?? []), ...party];
  const hears = (user: User.Implementation) =>
    user.isGM || user.id === by || actors.some((actor) => actor.testUserPermission(user, "OWNER"));
  const view = { headingMarkup: inert(heading), linesMarkup: lines.map(inert) };
  await createMessage({
    content: await foundry.applications.handlebars.renderTemplate(templatePath("move-card"), view),
    speaker: { alias: t("title") },
    whisper: game.users.filter(hears).map(({ id }) => id),
    ...(kind && { flags: { [MODULE_ID]: { receipt: receiptFlag.stamp({ kind, ...(about && { about }) }) } } }),
  });
}

function differenceText({ kind, actor, name, expected, found }: Difference): string {
  const figures = { holder: nameAt(actor), name, expected, found, count: Math.abs(found - expected) };
  return t(`move.difference.${kind}.${found > expected ? "more" : "fewer"}`, figures);
}

async function tell(news: MoveReport): Promise<void> {
  const { move, fault, differences } = news;
  if (differences.length > 0) {
    const heading = t(fault === null ? "move.crossed" : "move.crossedAndFailed");
    const lines = differences.map(differenceText);
    notify("warn", sentencesText([heading, ...lines]), true);
    await postCard(news, { heading, lines });
  }
  if (fault === null && move.receipt) await postCard(news, move.receipt);
}

export function postMoveCards(): void {
  moveNews.listen((news) => void trackPending(attempt(() => tell(news))));
}
