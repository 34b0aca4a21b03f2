import { modulePath } from "../foundry/module";
import { attempt } from "../foundry/notify";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export const templatePath = (name: string): string => modulePath(`templates/${name}.hbs`);

/** What a control does. What it throws becomes a notification. */
export type Action = (control: HTMLElement) => unknown;

/**
 * A window of the module. A subclass gives `DEFAULT_OPTIONS`, `PARTS`, `context` and `actions`. A button with
 * `data-action`, a field with `data-change` and the form's `submit` each run the action of that name.
 */
export abstract class BurthenWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  // Outside a form, Foundry takes the Tab key for cycling through tokens.
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: ["burthen"],
    window: { resizable: true, contentClasses: ["standard-form"] },
  };

  protected abstract readonly actions: Readonly<Record<string, Action>>;

  /** What the templates are given. */
  protected abstract context(): object | Promise<object>;

  #redrawing = false;

  /** Shows the window, or brings forward the one that is open under the same id. */
  async open(): Promise<void> {
    await (foundry.applications.instances.get(this.id) ?? this).render({ force: true });
  }

  /** Draws the window again if it is open, once however often it is asked before it starts. */
  redraw(): void {
    if (this.#redrawing || !this.rendered) return;
    this.#redrawing = true;
    void this.render();
  }

  /** The text in each named field, as typed. A checkbox that is not ticked is left out. */
  protected fields(): Record<string, string> {
    const entries = [...new FormData(this.element as HTMLFormElement)];
    return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
  }

  protected override async _prepareContext(): Promise<never> {
    this.#redrawing = false;
    return { id: this.id, ...(await this.context()) } as never;
  }

  #run(name: string | undefined, control: HTMLElement): Promise<void> {
    return attempt(() => this.actions[name ?? ""]?.(control));
  }

  protected override _onClickAction(_event: PointerEvent, control: HTMLElement): void {
    void this.#run(control.dataset.action, control);
  }

  protected override _onChangeForm(_config: object, { target }: Event): void {
    const control = target as HTMLElement;
    void this.#run(control.dataset.change, control);
  }

  protected override _onSubmitForm(_config: object, event: Event): Promise<void> {
    event.preventDefault();
    return this.#run("submit", this.element);
  }
}

/** The windows of one class that are open. */
export const openWindows = <Window extends BurthenWindow>(type: abstract new (...args: never[]) => Window): Window[] =>
  [...(foundry.applications.instances.values() as Iterable<unknown>)].filter((app) => app instanceof type) as Window[];
