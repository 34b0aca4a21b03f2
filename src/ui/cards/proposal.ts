import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { working } from "../../service/work";
import { proposalFlag } from "../../storage/proposal";

/** Gives the GM a button on the card in which a player proposes how to share the load. */
export function dressProposal(message: ChatMessage.Implementation, element: HTMLElement): void {
  const proposal = game.user.isGM && proposalFlag.get(message);
  if (!proposal) return;
  const button = element.ownerDocument.createElement("button");
  const open = async () => (await import("../share")).ShareWindow.openWith(Object.fromEntries(proposal.fields));
  Object.assign(button, { type: "button", textContent: t("share.openProposal") });
  button.addEventListener("click", () => void attempt(() => working(open())));
  element.querySelector(".burthen-card")?.append(button);
}
