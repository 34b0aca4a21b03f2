/** Reminds whoever starts to swim with a loaded backpack. */
import { actorAt } from "../../foundry/actors";
import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { trackPending } from "../../service/base/pending";
import { actorChanged } from "../../service/base/signals";
import { loadedBackpack, setDownBackpack, swims } from "../../service/gear/backpack";
import { ratingOf } from "../../service/rating";
import { mention } from "../../service/rating/secrets";
import { cardsSetting } from "../../service/settings";
import { swimmerFlag } from "../../storage/message-flags";
import { postCard } from "../common/chat-card";
import { addButtonRow } from "./buttons";

type Token = TokenDocument.Implementation;

function hasLoadedBackpack(actor: Actor.Implementation): boolean {
  const rating = ratingOf(actor);
  return rating !== null && loadedBackpack(rating) !== null;
}

async function postReminder(actor: Actor.Implementation): Promise<void> {
  if (cardsSetting.get() === "off" || !hasLoadedBackpack(actor)) return;
  await postCard({
    lines: [t("swim.reminder", { name: mention(actor) })],
    to: { ownersOf: [actor] },
    flags: { swimmer: swimmerFlag.stamp({ uuid: actor.uuid }) },
  });
}

function addSetDownButton(message: ChatMessage.Implementation, element: HTMLElement): void {
  const actor = actorAt(swimmerFlag.get(message)?.uuid ?? "");
  const card = element.querySelector(".burthen-card");
  if (!actor?.isOwner || !card) return;
  const button = { label: t("swim.setDown"), action: () => setDownBackpack(actor) };
  addButtonRow(card, true, () => (hasLoadedBackpack(actor) ? [button] : []));
}

export function remindSwimmers(): void {
  // `preUpdateToken` fires only in the tab that makes the change, so only one tab posts the card.
  const onLand = new WeakSet<Token>();
  Hooks.on("preUpdateToken", (token: Token) => void (swims(token) ? onLand.delete(token) : onLand.add(token)));
  Hooks.on("updateToken", (token: Token, changes: object) => {
    const wasOnLand = onLand.delete(token);
    const actor = "movementAction" in changes && token.actor;
    if (!actor) return;
    actorChanged.send(actor);
    if (wasOnLand && swims(token)) void trackPending(attempt(() => postReminder(actor)));
  });
  Hooks.on("renderChatMessageHTML", addSetDownButton);
}
