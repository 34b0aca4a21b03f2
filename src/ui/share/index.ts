/** What the window says outside itself. */

import { messageOf, notify, Refusal, requireGM } from "../../foundry/notify";
import { listText, t } from "../../foundry/text";
import { sceneOf } from "../../service/gear/set-down";
import { portionText } from "../../service/rating/text";
import { applyPlan, planFor, recentReceipt, requireFresh } from "../../service/treasure/share-plan";
import {
  fingerprintOf,
  type PreparedShare,
  prepareShare,
  type ShareRequest,
} from "../../service/treasure/share-request";
import { createStash } from "../../service/treasure/stashes";
import { proposalFlag, type ShareChoices } from "../../storage/message-flags";
import { postCard } from "../common/chat-card";
import { confirm, confirmFarStash } from "../common/confirm";
import { type Action, BurthenWindow, templatePath, type WindowOptions, type WindowParts } from "../common/window";
import { chosenStash, formView, PIN_PREFIX, readRequest } from "./form";
import { MOST_OBJECTS, objectField, objectRowNumbers } from "./typed-hoard";
import { leftText, planSummary, planView } from "./view";

/** Asks, if another GM or this one has just shared the same typed hoard. */
async function confirmIfRepeated(request: ShareRequest): Promise<boolean> {
  const receipt = recentReceipt(request);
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
async function postProposal(situation: PreparedShare, choices: ShareChoices): Promise<void> {
  const plan = planFor(situation);
  const lines = [...planSummary(situation, plan), leftText(plan)].flatMap((line) => line || []);
  await postCard({
    heading: t("share.proposal", { name: game.user.name }),
    lines,
    to: { userId: game.user.id },
    flags: { proposal: proposalFlag.stamp({ fields: Object.entries(choices) }) },
  });
}

export class ShareWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "burthen-share",
    classes: ["burthen-share"],
    window: { title: "BURTHEN.share.title", icon: "fa-solid fa-coins" },
    position: { width: 940, height: 680 },
  };

  static override PARTS: WindowParts = {
    terms: { template: templatePath("share-terms"), scrollable: [""] },
    plan: { template: templatePath("share-plan"), scrollable: [".burthen-scroll"] },
  };

  /** Opens the window with these fields, such as a player's or just a `holder`, in place of whatever it had. */
  static async openWith(choices: ShareChoices): Promise<void> {
    await foundry.applications.instances.get("burthen-share")?.close({ animate: false });
    const window = new ShareWindow();
    window.#choices = choices;
    await window.open();
  }

  #choices: ShareChoices = {};
  /** What the plan on show was made from. It is the only one that the button applies. */
  #situation: PreparedShare | null = null;
  #showsPins = false;
  #isBusy = false;
  #isTyping = false;
  #lastRow = 0;
  /** The id of a field that is to have the focus once it is drawn. */
  #awaited = "";

  override readonly needsExpedition = true;

  override onActorChanged(actor: Actor.Implementation | null): void {
    const { actors = [], request } = this.#situation ?? {};
    const bystander = actor?.isToken && !actors.includes(actor) && actor !== request?.holder;
    if (!bystander && !this.#isBusy) this.redraw();
  }

  protected context(): object {
    const canAdd = objectRowNumbers(this.#choices).length < MOST_OBJECTS;
    return { isGM: game.user.isGM, canAdd, ...formView(this.#choices), ...this.#plan() };
  }

  #plan(): object {
    const [last, request] = [this.#situation, readRequest(this.#choices)];
    this.#situation = null;
    if ("faults" in request) return request;
    try {
      const now = prepareShare(request);
      // Most of what happens in a world changes no plan, and a large one is slow to make.
      const isSame =
        last?.request.actors.length === request.actors.length && fingerprintOf(last) === fingerprintOf(now);
      this.#situation = isSame ? last : now;
    } catch (error) {
      if (error instanceof Refusal) return { faults: [messageOf(error)] };
      throw error;
    }
    return planView(this.#situation, planFor(this.#situation), this.#showsPins);
  }

  #choose(changes: ShareChoices): void {
    this.#choices = { ...this.#choices, ...changes };
    this.#situation = null;
    this.redraw();
  }

  /** The plan follows each key, and drawing the field again under the GM's fingers would lose their place in it. */
  protected override _configureRenderOptions(options: never): void {
    if (this.#isTyping && this.element?.querySelector("input[type=text]:focus"))
      Object.assign(options, { parts: ["plan"] });
    super._configureRenderOptions(options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      this.#isTyping = type === "text";
      // Every purse has the same ids, whoever holds it.
      if (name === "holder") this.#choices = withoutPins(this.#choices);
      this.#choose({ [name]: type === "checkbox" && !checked ? "" : value });
    });
  }

  protected override async _onRender(...given: [never, never]): Promise<void> {
    await super._onRender(...given);
    if (this.#awaited) this.element.ownerDocument.getElementById(`${this.id}-${this.#awaited}`)?.focus();
    this.#awaited = "";
  }

  #setRows(rows: readonly number[], focus: string): void {
    this.#awaited = focus;
    this.#isTyping = false;
    this.#choose({ objects: rows.join(" ") });
  }

  /** It stays chosen, so that a second try does not make another. */
  async #newStash(name: string, situation: PreparedShare): Promise<Actor.Implementation> {
    const [member] = situation.actors;
    requireFresh(situation);
    const stash = await createStash(name, member && sceneOf(member));
    this.#choices = { ...this.#choices, place: stash.uuid ?? "" };
    return stash;
  }

  /** One at a time, and with the plan on show held still. */
  async #withPlan(act: (situation: PreparedShare) => Promise<void>): Promise<void> {
    if (!this.#situation || this.#isBusy) return;
    this.#isBusy = true;
    try {
      await act(this.#situation);
    } finally {
      this.#isBusy = false;
      this.redraw();
    }
  }

  protected readonly actions: Record<string, Action> = {
    addObject: () => {
      const rows = objectRowNumbers(this.#choices);
      this.#lastRow = Math.max(this.#lastRow, ...rows) + 1;
      this.#setRows([...rows, this.#lastRow], objectField(this.#lastRow, "name"));
    },
    removeObject: ({ dataset }) => {
      this.#setRows(
        objectRowNumbers(this.#choices).filter((row) => row !== Number(dataset.row)),
        "add",
      );
    },
    togglePins: () => {
      this.#showsPins = !this.#showsPins;
      this.redraw();
    },
    apply: () =>
      this.#withPlan(async (situation) => {
        requireGM();
        if (!(await confirmIfRepeated(situation.request))) return;
        const place = planFor(situation).left.length > 0 ? chosenStash(this.#choices) : null;
        for (const used of new Set([situation.request.holder, place])) {
          if (used instanceof Actor && !(await confirmFarStash(used, situation.actors))) return;
        }
        await applyPlan(situation, typeof place === "string" ? await this.#newStash(place, situation) : place);
        notify("info", t("share.done"));
        await this.close();
      }),
    propose: () =>
      this.#withPlan(async (situation) => {
        await postProposal(situation, this.#choices);
        notify("info", t("share.proposed"));
        await this.close();
      }),
  };
}

const withoutPins = (choices: ShareChoices): ShareChoices =>
  Object.fromEntries(Object.entries(choices).filter(([name]) => !name.startsWith(`${PIN_PREFIX}purse-`)));
