/** A card's buttons are added as it is drawn, so that each user gets those that they may use. */

import { actorAt, mayObserve } from "../../foundry/actors";
import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { update } from "../../foundry/writes";
import { tookToll, undoMarch } from "../../service/clock/fatigue";
import { marchNews, tierNews } from "../../service/signals";
import { working } from "../../service/work";
import { cardFlag } from "../../storage/card";
import { openLedger } from "../ledger";
import { WILL_ACTIONS, willButtons } from "../will";
import { postMoveCards } from "./moves";
import { postMarchCard, postTierCard } from "./post";
import { dressProposal } from "./proposal";

interface Button {
  readonly label: string;
  /** Without one, the button is disabled. */
  action?(): unknown;
}

const buttonsFor = (actor: Actor.Implementation, will: boolean): Button[] => [
  { label: t("card.ledger"), action: () => openLedger(actor) },
  ...(will ? willButtons(actor) : []).map(({ label, action }) => ({
    label,
    action: () => WILL_ACTIONS[action](actor),
  })),
];

function addButtons(parent: Element, buttons: readonly Button[]): void {
  const row = parent.appendChild(parent.ownerDocument.createElement("div"));
  row.className = "burthen-row";
  for (const { label, action } of buttons) {
    const button = row.appendChild(parent.ownerDocument.createElement("button"));
    Object.assign(button, { type: "button", textContent: label, disabled: !action });
    if (action) button.addEventListener("click", () => void attempt(action));
  }
}

function dress(message: ChatMessage.Implementation, element: HTMLElement): void {
  const card = cardFlag.get(message);
  const body = element.querySelector(".burthen-card");
  if (!card || !body) return;

  for (const [index, row] of [...body.querySelectorAll(".burthen-card-row")].entries()) {
    const { uuid = "", will = false } = card.rows[index] ?? {};
    const actor = actorAt(uuid);
    if (actor && mayObserve(actor)) addButtons(row, buttonsFor(actor, will && !card.undone));
    // One whisper serves the owners of everybody on it.
    else if (message.whisper.length > 0 && !game.user.isGM) row.remove();
  }

  const { march, undone } = card;
  body.classList.toggle("undone", undone === true);
  if (undone) addButtons(body, [{ label: t("card.undone") }]);
  else if (march && tookToll(march) && game.user.isGM) {
    const action = () => undoMarch(march).then(() => update(message, { [`${cardFlag.path}.undone`]: true }));
    addButtons(body, [{ label: t("card.undo"), action }]);
  }
}

export function postCards(): void {
  postMoveCards();
  tierNews.listen((news) => void working(attempt(() => postTierCard(news))));
  marchNews.listen((march) => void working(attempt(() => postMarchCard(march))));
  Hooks.on("renderChatMessageHTML", dress);
  Hooks.on("renderChatMessageHTML", dressProposal);
}
