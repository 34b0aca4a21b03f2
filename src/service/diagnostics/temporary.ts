/** The check flags every document that it creates, so that they can be deleted however it ends. */
import { flagsOf } from "../../foundry/data";
import { MODULE_ID } from "../../foundry/module";
import { attempt, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { settled, trackPending } from "../base/pending";

type Temporary = Combat.Implementation | Scene.Implementation | ChatMessage.Implementation | Actor.Implementation;

export const temporaryData = () => ({
  name: t("check.character"),
  flags: { [MODULE_ID]: { trial: true, checkedBy: game.user.id } },
});

export const isTemporary = (document: Temporary): boolean => flagsOf(document._source).trial === true;

/** In deletion order: each document precedes those that it refers to. */
export const temporaryDocuments = (): Temporary[] =>
  [...game.combats, ...game.scenes, ...game.messages, ...game.actors].filter(isTemporary);

/** Tries every deletion before throwing the first error. */
export async function deleteTemporary(documents: readonly Temporary[]): Promise<void> {
  const faults: unknown[] = [];
  for (const document of documents) await document.delete().catch((fault: unknown) => faults.push(fault));
  if (temporaryDocuments().some((left) => documents.includes(left))) throw faults[0] ?? new Refusal("check.vetoed");
}

function deleteLeftBy(hasGone: (checker: User.Implementation) => boolean): void {
  const left = temporaryDocuments().filter((document) => {
    const checker = game.users.get(String(flagsOf(document).checkedBy));
    return checker !== undefined && hasGone(checker);
  });
  if (left.length) void settled().then(() => trackPending(attempt(() => deleteTemporary(left))));
}

/** A GM may reload the page, or leave, in the middle of a check. Call once the game is ready. */
export function deleteAbandonedTestData(): void {
  if (!game.user.isGM) return;
  const hasLeft = ({ active }: User.Implementation) => !active && game.user.isActiveGM;
  deleteLeftBy((checker) => checker === game.user || hasLeft(checker));
  Hooks.on("userConnected", () => deleteLeftBy(hasLeft));
}
