/** A card's buttons are added as it is drawn, so that each user gets those that they may use, and are kept current. */
import { actorAt, mayObserve } from "../../foundry/actors";
import { update } from "../../foundry/documents";
import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { lightensTier } from "../../rules/advice/packing";
import { trackPending } from "../../service/base/pending";
import { actorChanged } from "../../service/base/signals";
import { canUndo } from "../../service/clock/fatigue-actions";
import { pack, packingFor } from "../../service/gear/backpack";
import { ratingOf } from "../../service/rating";
import { type Card, cardFlag, type Undo } from "../../storage/message-flags";
import { openLedger } from "../ledger";
import { WILL_ACTIONS, willButtons } from "../will";
import { isSecondClick } from "../window";

interface Button {
  readonly label: string;
  /** Without one, the button is disabled. */
  action?(): unknown;
}

/** Where some buttons go, and which they are just now. */
interface Slot {
  readonly element: HTMLElement;
  buttons(): readonly Button[];
  labels?: string;
  wasShown?: boolean;
}

/** Those whose buttons depend on how things stand. */
const live = new Set<Slot>();

function fill(slot: Slot): void {
  const { element } = slot;
  const buttons = slot.buttons();
  const labels = JSON.stringify(buttons.map(({ label }) => label));
  if (labels === slot.labels) return;
  slot.labels = labels;
  element.replaceChildren();
  for (const { label, action } of buttons) {
    const button = element.appendChild(element.ownerDocument.createElement("button"));
    Object.assign(button, { type: "button", textContent: label, disabled: !action });
    if (action) button.addEventListener("click", (event) => void (isSecondClick(event) || attempt(action)));
  }
}

export function addSlot(parent: Element, isLive: boolean, buttons: Slot["buttons"]): void {
  const element = parent.appendChild(parent.ownerDocument.createElement("div"));
  element.className = "burthen-row";
  const slot = { element, buttons };
  fill(slot);
  if (isLive) live.add(slot);
}

let isDue = false;

function refillSoon(): void {
  if (isDue || live.size === 0) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const slot of live) {
      // A message is drawn before it is put into the page, and drawn anew whenever it changes.
      if (slot.wasShown && !slot.element.isConnected) live.delete(slot);
      else fill(Object.assign(slot, { wasShown: slot.element.isConnected }));
    }
  });
}

/** When the newest card about each actor was posted. Only that one offers Pack. */
const newestCard = new WeakMap<Actor.Implementation, number>();

function packButtons(actor: Actor.Implementation, { timestamp }: ChatMessage.Implementation): Button[] {
  const rating = actor.isOwner && newestCard.get(actor) === timestamp ? ratingOf(actor) : null;
  const packing = rating && rating.tier !== "normal" ? packingFor(actor, rating) : null;
  const helps = rating && packing && lightensTier(packing, rating);
  return helps ? [{ label: t("ledger.packButton"), action: () => pack(actor) }] : [];
}

function rowButtons(actor: Actor.Implementation, message: ChatMessage.Implementation, will: boolean): Button[] {
  const checks = will && ratingOf(actor)?.condition === "spent" ? willButtons(actor) : [];
  return [
    { label: t("card.ledger"), action: () => openLedger(actor) },
    ...packButtons(actor, message),
    ...checks.map(({ label, action }) => ({ label, action: () => WILL_ACTIONS[action](actor) })),
  ];
}

function undoButtons(message: ChatMessage.Implementation, undo: Undo): Button[] {
  async function action(): Promise<void> {
    await (await trackPending(import("../../service/travel/orders"))).undoOrder(undo);
    await trackPending(update(message, { [`${cardFlag.path}.undone`]: true }));
  }
  return canUndo(undo) ? [{ label: t(`card.undoes.${undo.kind}`), action }] : [];
}

function recoverButtons({ rows }: Card): Button[] {
  const owned = rows.flatMap(({ uuid }) => actorAt(uuid) ?? []).filter(({ isOwner }) => isOwner);
  const action = async () => (await trackPending(import("../packs"))).recoverAll(owned);
  return owned.length > 0 ? [{ label: t("packs.recover"), action }] : [];
}

function dress(message: ChatMessage.Implementation, element: HTMLElement): void {
  const card = cardFlag.get(message);
  const body = element.querySelector(".burthen-card");
  if (!card || !body) return;
  const { undo, undone = false } = card;

  for (const [index, row] of [...body.querySelectorAll(".burthen-card-row")].entries()) {
    const { uuid = "", will = false, plain = false } = card.rows[index] ?? {};
    const actor = actorAt(uuid);
    if (actor && mayObserve(actor)) {
      if (plain) continue;
      newestCard.set(actor, Math.max(message.timestamp ?? 0, newestCard.get(actor) ?? 0));
      addSlot(row, will || actor.isOwner, () => rowButtons(actor, message, will && !undone));
    }
    // One whisper serves the owners of everybody on it.
    else if (message.whisper.length > 0 && !game.user.isGM) row.remove();
  }

  refillSoon();
  body.classList.toggle("undone", undone);
  if (undone) addSlot(body, false, () => [{ label: t("card.undone") }]);
  else if (undo && game.user.isGM) addSlot(body, true, () => undoButtons(message, undo));
  else if (card.recovers) addSlot(body, false, () => recoverButtons(card));
}

export function addCardButtons(): void {
  Hooks.on("renderChatMessageHTML", dress);
  actorChanged.listen(refillSoon);
}
