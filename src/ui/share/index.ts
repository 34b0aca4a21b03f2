import { messageOf, notify, Refusal, requireGM } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { carryOut, type Proposal, propose } from "../../service/party/share";
import { type Action, BurthenWindow, templatePath } from "../window";
import { FIRST_CHOICES, formView, readRequest } from "./form";
import { planView } from "./view";

export class ShareWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-share",
    classes: ["burthen-share"],
    window: { title: "BURTHEN.share.title", icon: "fa-solid fa-coins" },
    position: { width: 680 },
  };

  static override PARTS = {
    terms: { template: templatePath("share-terms") },
    plan: { template: templatePath("share-plan"), scrollable: [".burthen-scroll"] },
  };

  #choices = FIRST_CHOICES;
  /** The plan on show, which is the only one that the button applies. */
  #proposal: Proposal | null = null;
  #applying = false;

  override async open(): Promise<void> {
    requireGM();
    await super.open();
  }

  override follow(actor: Actor.Implementation | null): void {
    const { actors = [], request } = this.#proposal ?? {};
    const bystander = actor?.isToken && !actors.includes(actor) && actor !== request?.holder;
    if (!bystander && !this.#applying) this.redraw();
  }

  protected context(): object {
    return { ...formView(this.#choices), ...this.#plan() };
  }

  #plan(): object {
    this.#proposal = null;
    const request = readRequest(this.#choices);
    if ("faults" in request) return request;
    try {
      this.#proposal = propose(request);
    } catch (error) {
      if (error instanceof Refusal) return { faults: [messageOf(error)] };
      throw error;
    }
    return planView(this.#proposal);
  }

  /** The plan follows each key, and drawing the field again under the GM's fingers would lose their place in it. */
  protected override _configureRenderOptions(options: never): void {
    if (this.element?.querySelector("input[type=text]:focus")) Object.assign(options, { parts: ["plan"] });
    super._configureRenderOptions(options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      this.#choices = { ...this.#choices, [name]: type === "checkbox" && !checked ? "" : value };
      this.redraw();
    });
  }

  async #apply(): Promise<void> {
    if (!this.#proposal || this.#applying) return;
    this.#applying = true;
    try {
      await carryOut(this.#proposal);
      notify("info", t("share.done"));
      await this.close();
    } finally {
      this.#applying = false;
      this.redraw();
    }
  }

  protected readonly actions: Record<string, Action> = { apply: () => this.#apply() };
}
