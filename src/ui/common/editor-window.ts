import { targetOf } from "../../foundry/dom";
import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { confirm } from "./confirm";
import { BurthenWindow } from "./window";

/** A form that changes nothing until it is saved. It asks before it loses its own edits, or overwrites anybody else's. */
export abstract class EditorWindow extends BurthenWindow {
  /** What the form holds now, as plain data. */
  protected abstract edited(): unknown;

  /** For `mayOverwrite`: what a save would replace, as plain data. */
  protected stored(): unknown {
    return null;
  }

  #saved = { edited: "", stored: "" };
  #isAsking = false;

  /** Call when the form and the stored value agree again. */
  protected markSaved(): void {
    this.#saved = { edited: JSON.stringify(this.edited()), stored: JSON.stringify(this.stored()) };
  }

  /** Call when the form holds nothing that the GM would miss, such as a fresh template. */
  protected markUnedited(): void {
    this.#saved.edited = JSON.stringify(this.edited());
  }

  #hasEdits(): boolean {
    return this.state > 0 && JSON.stringify(this.edited()) !== this.#saved.edited;
  }

  async #ask(about: "discard" | "overwrite"): Promise<boolean> {
    if (this.#isAsking) return false;
    this.#isAsking = true;
    const answer = await confirm({
      title: this.title,
      question: t(`editor.${about}.question`),
      yes: t(`editor.${about}.yes`),
      no: t("editor.keepEditing"),
    });
    this.#isAsking = false;
    return answer === true;
  }

  protected async mayDiscard(): Promise<boolean> {
    return !this.#hasEdits() || (await this.#ask("discard"));
  }

  protected async mayOverwrite(): Promise<boolean> {
    return JSON.stringify(this.stored()) === this.#saved.stored || (await this.#ask("overwrite"));
  }

  /** After a save, pass `submitted`. It does not wait for the answer, since Escape closes every window in one loop. */
  override async close(options: { submitted?: boolean } = {}): Promise<this> {
    if (options.submitted || !this.#hasEdits()) await super.close(options);
    else void attempt(async () => (await this.mayDiscard()) && super.close(options));
    return this;
  }

  protected override async _onFirstRender(...given: [never, never]): Promise<void> {
    await super._onFirstRender(...given);
    this.markSaved();
    // Enter would submit the form, and put a half-typed rule into play.
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && targetOf(event).matches("input")) event.preventDefault();
    });
  }
}
