import { t } from "../../foundry/text";
import { trackPending } from "../../service/base/pending";
import { expeditionSetting } from "../../service/settings";
import { proposalFlag } from "../../storage/message-flags";
import { addSlot } from "./buttons";

/** Gives the GM a button on the card in which a player proposes how to share the load. */
export function dressProposal(message: ChatMessage.Implementation, element: HTMLElement): void {
  const proposal = game.user.isGM && proposalFlag.get(message);
  const card = proposal && element.querySelector(".burthen-card");
  if (!proposal || !card) return;
  const open = async () => (await import("../share")).ShareWindow.openWith(Object.fromEntries(proposal.fields));
  const button = { label: t("share.openProposal"), action: () => trackPending(open()) };
  addSlot(card, true, () => (expeditionSetting.get() ? [button] : []));
}
