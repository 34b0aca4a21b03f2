/** The load bar on the inventory tab of an actor's sheet, and the header button for sheets that have no place for it. */
import { isInWorld, mayObserve } from "../../foundry/actors";
import { elementOf, type Markup, onForeignHook } from "../../foundry/hooks";
import { attempt } from "../../foundry/notify";
import { factsText, phraseText, t } from "../../foundry/text";
import { host } from "../../hosts";
import { trackPending } from "../../service/base/pending";
import { actorChanged } from "../../service/base/signals";
import { rate } from "../../service/rating";
import { currentPenaltiesText } from "../../service/rating/text";
import { isTracked } from "../../service/rating/tracking";
import { reportingErrors } from "../../service/sync/refresh";
import { openLedger } from "../ledger";
import { templatePath } from "../window";
import { markSetDown } from "./marks";
import { BAR_PARTIAL, barView } from "./view";

interface Sheet {
  readonly document: Actor.Implementation;
}

interface TidyApi {
  readonly models: { HtmlContent: new (content: object) => object };
  registerCharacterContent(content: object): void;
  registerNpcContent(content: object): void;
}

const SLOT = "burthen-bar-slot";
const SLOT_MARKUP = `<div class="burthen ${SLOT}"></div>`;
const ICON = "fa-solid fa-weight-hanging";

/** The bars on open sheets. A sheet does not redraw for everything that moves its bar. */
const slots = new Map<Element, Actor.Implementation>();

const mayShow = (actor: Actor.Implementation): boolean => isInWorld(actor) && isTracked(actor) && mayObserve(actor);

function viewOf(actor: Actor.Implementation): Record<string, unknown> | null {
  const rating = mayShow(actor) ? rate(actor) : null;
  if (!rating || "unrated" in rating) return rating && { unrated: phraseText(rating.unrated) };
  const bar = barView(actor, rating);
  return {
    bar,
    facts: factsText([bar.state, bar.load, bar.speed]),
    costs: factsText(currentPenaltiesText(actor, rating)),
  };
}

async function fill(slot: Element, actor: Actor.Implementation): Promise<void> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await loadTemplates([BAR_PARTIAL]);
  const view = reportingErrors(actor, () => viewOf(actor));
  markSetDown(slot.closest(".window-content, form") ?? slot, actor);
  slot.innerHTML = view ? await renderTemplate(templatePath("sheet-bar"), view) : "";
  slot.firstElementChild?.addEventListener("click", () => void attempt(() => openLedger(actor)));
}

function adopt(root: HTMLElement, actor: Actor.Implementation): void {
  for (const slot of root.querySelectorAll(`.${SLOT}`)) {
    slots.set(slot, actor);
    void trackPending(fill(slot, actor));
  }
}

function addBar({ document: actor }: Sheet, html: Markup): void {
  const root = elementOf(html);
  if (!root.querySelector(`.${SLOT}`)) {
    const anchor = host().sheets.actor.find(({ selector }) => root.querySelector(selector));
    if (anchor) root.querySelector(anchor.selector)?.insertAdjacentHTML(anchor.position, SLOT_MARKUP);
    else markSetDown(root, actor);
  }
  adopt(root, actor);
}

function addToTidy(api: TidyApi): void {
  const content = () =>
    new api.models.HtmlContent({
      html: SLOT_MARKUP,
      injectParams: { selector: '[data-tab-contents-for="inventory"]', position: "afterbegin" },
      onRender: ({ app, element }: { app: Sheet; element: HTMLElement }) => adopt(element, app.document),
    });
  api.registerCharacterContent(content());
  api.registerNpcContent(content());
}

/** Headers are drawn before the sheet is, so every sheet gets the button. */
function addHeaderButtons(): void {
  const open = (actor: Actor.Implementation) => () => attempt(() => openLedger(actor));
  onForeignHook("getActorSheetHeaderButtons", ({ document: actor }: Sheet, buttons: object[]) => {
    if (mayShow(actor)) buttons.unshift({ label: t("title"), class: "burthen-open", icon: ICON, onclick: open(actor) });
  });
  onForeignHook("getHeaderControlsActorSheetV2", ({ document: actor }: Sheet, controls: object[]) => {
    if (mayShow(actor)) controls.push({ label: t("title"), action: "burthenLedger", icon: ICON, onClick: open(actor) });
  });
}

export function addLoadBars(): void {
  onForeignHook("renderActorSheet", addBar);
  onForeignHook("renderActorSheetV2", addBar);
  onForeignHook("tidy5e-sheet.ready", addToTidy);
  addHeaderButtons();
  actorChanged.listen((actor) => {
    for (const [slot, shown] of slots) {
      if (!slot.isConnected) slots.delete(slot);
      else if (!actor || shown === actor) void trackPending(fill(slot, shown));
    }
  });
}
