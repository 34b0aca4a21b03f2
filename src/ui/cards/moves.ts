/** A receipt for a gift, and word of whatever went wrong in a move of gear. */
import { actorAt, nameOf } from "../../foundry/actors";
import { attempt, notify } from "../../foundry/notify";
import { sentencesText, t } from "../../foundry/text";
import { createMessage } from "../../foundry/writes";
import { actorsIn } from "../../rules/moves/move";
import type { Difference } from "../../rules/moves/steps";
import { type MoveNews, moveNews } from "../../service/signals";
import { working } from "../../service/work";
import { templatePath } from "../window";
import { inert } from "./post";

export function nameAt(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? nameOf(actor) : t("move.deleted");
}

/** Whispered to the GMs, to whoever asked for the move, and to the owners of the actors in it. */
export async function postMoveCard({ move, by }: MoveNews, heading: string, lines: readonly string[]): Promise<void> {
  const actors = actorsIn(move).flatMap((uuid) => actorAt(uuid) ?? []);
  const hears = (user: User.Implementation) =>
    user.isGM || user.id === by || actors.some((actor) => actor.testUserPermission(user, "OWNER"));
  const view = { heading, linesMarkup: lines.map(inert) };
  await createMessage({
    content: await foundry.applications.handlebars.renderTemplate(templatePath("move-card"), view),
    speaker: { alias: t("title") },
    whisper: game.users.filter(hears).map(({ id }) => id),
  });
}

function differenceText({ kind, actor, name, expected, found }: Difference): string {
  const figures = { holder: nameAt(actor), name, expected, found, count: Math.abs(found - expected) };
  return t(`move.difference.${kind}.${found > expected ? "more" : "fewer"}`, figures);
}

async function tell(news: MoveNews): Promise<void> {
  const { move, fault, differences } = news;
  if (differences.length > 0) {
    const heading = t(fault === null ? "move.crossed" : "move.crossedAndFailed");
    const lines = differences.map(differenceText);
    notify("warn", sentencesText([heading, ...lines]), true);
    await postMoveCard(news, heading, lines);
  }
  if (fault !== null || move.receipt?.kind !== "gift") return;
  const [giver = "", taker = ""] = actorsIn(move).map(nameAt);
  await postMoveCard(news, t("give.receipt"), [t("give.gave", { giver, taker, things: String(move.receipt.things) })]);
}

export function postMoveCards(): void {
  moveNews.listen((news) => void working(attempt(() => tell(news))));
}
