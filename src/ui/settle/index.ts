import { actorAt } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { readNumber } from "../../rules/fields";
import { readCount } from "../../rules/gear/amount";
import { type Fate, planSettlement, type Settlement, settle } from "../../service/party/settle";
import { setShare } from "../../service/party/settle/shares";
import { MOST_SHARES } from "../../storage/actor-flags";
import { type Action, BurthenWindow, templatePath } from "../window";
import { otherHolders, settleView } from "./view";

const MOST_WORTH = 1e9;

/** Throws what is wrong with the field. */
function numberIn({ value, dataset }: HTMLInputElement): number {
  const most = dataset.change === "share" ? MOST_SHARES : MOST_WORTH;
  const typed = value.replace(/gp\s*$/i, "");
  // Nobody means a statue of 2½ gp by “2,500”.
  const whole = most === MOST_WORTH ? readCount(typed) : null;
  const read = readNumber(String(whole ?? typed), { least: 0, most });
  if ("fault" in read) throw new Refusal(read.fault.key, read.fault.data);
  return read.value;
}

interface Draft {
  readonly included: Set<string>;
  readonly fates: Record<string, Fate>;
  readonly worths: Record<string, number>;
}

const blankDraft = (): Draft => ({ included: new Set(), fates: {}, worths: {} });

/** It outlives the window, which a GM may close to look up a price. */
let draft = blankDraft();

/** The GM's window for dividing the haul. */
export class SettleWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-settle",
    classes: ["burthen-settle"],
    window: { title: "BURTHEN.settle.title", icon: "fa-solid fa-scale-balanced" },
    position: { width: 700 },
  };

  static override PARTS = { body: { template: templatePath("settle"), scrollable: [".burthen-scroll"] } };

  /** The share that is being stored. */
  #storing: Promise<unknown> = Promise.resolve();
  #settling = false;

  override readonly isExpedition = true;

  override follow(): void {
    if (!this.#settling) this.redraw();
  }

  #plan(): Settlement {
    const { included, fates, worths } = draft;
    return planSettlement({ stashes: otherHolders().filter(({ uuid }) => included.has(uuid)), fates, worths });
  }

  protected context(): object {
    return settleView(this.#plan(), draft.included);
  }

  #onChange(change: (field: HTMLInputElement, key: string) => unknown): Action {
    return async (control) => {
      const field = control.closest<HTMLInputElement>("input, select");
      if (field) await change(field, field.closest<HTMLElement>("[data-key]")?.dataset.key ?? "");
      this.redraw();
    };
  }

  /** A click on the button also ends the typing in a field, so the plan is made again with what was typed. */
  async #settle(): Promise<void> {
    if (this.#settling) return;
    for (const field of this.element.querySelectorAll<HTMLInputElement>("input[type=text]")) numberIn(field);
    this.#settling = true;
    try {
      await this.#storing;
      await settle(this.#plan());
      draft = blankDraft();
      await this.close();
    } finally {
      this.#settling = false;
      this.#storing = Promise.resolve();
      this.redraw();
    }
  }

  protected readonly actions: Record<string, Action> = {
    include: this.#onChange(({ checked }, uuid) => (checked ? draft.included.add(uuid) : draft.included.delete(uuid))),
    fate: this.#onChange(({ value }, key) => Object.assign(draft.fates, { [key]: value })),
    worth: this.#onChange((field, key) => Object.assign(draft.worths, { [key]: numberIn(field) })),
    share: this.#onChange((field, uuid) => {
      const actor = actorAt(uuid);
      if (actor) this.#storing = setShare(actor, numberIn(field));
      return this.#storing;
    }),
    settle: () => this.#settle(),
  };
}
