import { modulePath } from "../foundry/module";
import { attempt } from "../foundry/notify";
import { changed } from "../service/signals";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export const templatePath = (name: string): string => modulePath(`templates/${name}.hbs`);

/** Foundry puts an element's id into a selector unescaped to keep the focus on it, and a UUID's dots would throw. */
export const idPart = ({ uuid }: Actor.Implementation): string => uuid.replaceAll(".", "-");

/** The text in each named field, as typed. A checkbox that is not ticked is left out. */
export const fieldsOf = (form: HTMLFormElement): Record<string, string> =>
  Object.fromEntries(
    [...new FormData(form)].filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );

/** The first click of a double click may put another button under the pointer, or turn this one into its opposite. */
export const isSecondClick = ({ detail }: MouseEvent): boolean => detail > 1;

/** What a control does. What it throws becomes a notification. */
export type Action = (control: HTMLElement) => unknown;

/**
 * A window of the module. A subclass gives `DEFAULT_OPTIONS`, `PARTS`, `context` and `actions`. A button with
 * `data-action`, a field with `data-change` and the form's `submit` each run the action of that name. A double click counts
 * once, unless the button has `data-repeats`.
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
  #hadFocus = false;

  /** Shows the window, or brings forward the one that is open under the same id. */
  async open(): Promise<void> {
    await (foundry.applications.instances.get(this.id) ?? this).render({ force: true });
  }

  /** Draws the window again if it is open, once however often it is asked before it starts. */
  redraw(): void {
    // Not `rendered`, which is false during a redraw.
    if (this.#redrawing || this.state <= 0) return;
    this.#redrawing = true;
    void this.render({ window: { title: this.title } });
  }

  /** Called while the window is open, when an actor may have changed. Null: anything may have. */
  follow(_actor: Actor.Implementation | null): void {}

  protected fields(): Record<string, string> {
    return fieldsOf(this.element as HTMLFormElement);
  }

  protected override async _prepareContext(): Promise<never> {
    this.#redrawing = false;
    return { id: this.id, ...(await this.context()) } as never;
  }

  protected override async _preRender(...given: [never, never]): Promise<void> {
    await super._preRender(...given);
    this.#hadFocus = this.element?.contains(document.activeElement) ?? false;
  }

  /** The control that had the focus may be gone, and the next Tab would then go to the canvas. */
  protected override async _onRender(...given: [never, never]): Promise<void> {
    await super._onRender(...given);
    if (!this.#hadFocus || document.activeElement !== document.body) return;
    const body = this.element.querySelector<HTMLElement>(".burthen-body");
    if (body) Object.assign(body, { id: `${this.id}-body`, tabIndex: -1 }).focus({ preventScroll: true });
  }

  #run(name: string | undefined, control: HTMLElement): Promise<void> {
    return attempt(() => this.actions[name ?? ""]?.(control));
  }

  protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
    if (event.button !== 0 || (isSecondClick(event) && !("repeats" in control.dataset))) return;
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

export function keepWindowsLive(): void {
  changed.listen((actor) => {
    for (const app of foundry.applications.instances.values() as Iterable<unknown>) {
      if (app instanceof BurthenWindow) app.follow(actor);
    }
  });
}
