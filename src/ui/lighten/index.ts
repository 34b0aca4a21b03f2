import { isInWorld, nameOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { DROP_FIRST_CHOICES, type LightenPlan, lighten, lighterBands } from "../../rules/advice/lighten";
import { setDownPortions } from "../../service/gear/set-down";
import { ratingOf } from "../../service/rating";
import { type Action, BurthenWindow, idPart, templatePath } from "../window";
import { goalText, planView } from "./view";

const spelt = ({ setDown }: LightenPlan): string =>
  setDown
    .map(({ thing, units }) => `${units} ${thing.id}`)
    .sort()
    .join();

/** Shows what would go for a lighter tier, treasure first and gear first, and sets down whichever is chosen. */
export class LightenWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["burthen-lighten"],
    window: { icon: "fa-solid fa-feather" },
    position: { width: 520 },
  };

  static override PARTS = { body: { template: templatePath("lighten") } };

  protected override readonly isPatched = true;

  readonly #actor: Actor.Implementation;
  #tier: string | null = null;
  /** What is on show, so that a click sets down what the user read, or is refused as stale. */
  #plans: readonly LightenPlan[] = [];
  #isBusy = false;

  constructor(actor: Actor.Implementation) {
    super({ id: `burthen-lighten-${idPart(actor)}` });
    this.#actor = actor;
  }

  override get title(): string {
    return t("lighten.title", { name: nameOf(this.#actor) });
  }

  override follow(actor: Actor.Implementation | null): void {
    if (this.#isBusy || (actor && actor !== this.#actor)) return;
    const rating = isInWorld(this.#actor) && this.#actor.isOwner && ratingOf(this.#actor);
    if (rating && lighterBands(rating).length > 0) this.redraw();
    else void this.close();
  }

  protected context(): object {
    const actor = this.#actor;
    const rating = ratingOf(actor);
    if (!rating) return {};
    const goals = lighterBands(rating);
    const goal = goals.find(({ tier }) => tier === this.#tier) ?? goals[0];
    const plans = DROP_FIRST_CHOICES.flatMap((first) => lighten(rating, first, goal) ?? []);
    const differ = new Set(plans.map(spelt)).size > 1;
    this.#plans = differ ? plans : plans.slice(0, 1);
    return {
      goals: Object.fromEntries(goals.map((band) => [band.tier, goalText(actor, rating, band)])),
      goal: goal?.tier,
      plans: this.#plans.map((plan, at) => {
        const first = (differ && DROP_FIRST_CHOICES[at]) || "same";
        const title = t(first === "same" ? "lighten.same" : `lighten.first.${first}`);
        return { ...planView(actor, rating, plan), title, confirm: t(`lighten.confirm.${first}`) };
      }),
    };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    const ledger = foundry.applications.instances.get(`burthen-ledger-${idPart(this.#actor)}`);
    ledger?.element?.querySelector<HTMLElement>('[data-action="lighten"], [autofocus]')?.focus();
  }

  protected readonly actions: Record<string, Action> = {
    goal: (list) => {
      this.#tier = (list as HTMLSelectElement).value;
      this.redraw();
    },
    setDown: async ({ dataset }) => {
      const plan = this.#plans[Number(dataset.plan)];
      if (!plan || this.#isBusy) return;
      this.#isBusy = true;
      try {
        await setDownPortions(this.#actor, plan.setDown);
        await this.close();
      } finally {
        this.#isBusy = false;
        this.redraw();
      }
    },
  };
}
