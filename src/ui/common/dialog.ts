/** Every dialog is shown from here, so that it handles keys and detached windows as our windows do. */
import { targetOf } from "../../foundry/dom";
import { trackPending } from "../../service/base/pending";
import { showWithKeys } from "./keyboard";
import { formValues } from "./window";

type DialogButton = Omit<foundry.applications.api.DialogV2.Button, "callback">;

interface DialogOptions {
  readonly title: string;
  readonly width: number;
  /** HTML. */
  readonly content: string;
  readonly buttons: readonly DialogButton[];
  /** Called whenever a field changes. */
  readonly onInput?: ((form: HTMLFormElement) => void) | undefined;
}

interface DialogAnswer {
  /** Of the button that was pressed. */
  readonly action: string;
  readonly values: Record<string, string>;
}

/** Null if it is closed unanswered. Not `DialogV2.wait`, which cannot open in a detached window. */
export function showDialog({ title, width, content, buttons, onInput }: DialogOptions): Promise<DialogAnswer | null> {
  return new Promise((resolve, reject) => {
    let answer: DialogAnswer | null = null;
    const record =
      (action: string) =>
      (_event: Event, { form }: HTMLButtonElement) => {
        answer = { action, values: form ? formValues(form) : {} };
      };
    const dialog = new foundry.applications.api.DialogV2({
      classes: ["burthen"],
      window: { title },
      position: { width },
      content,
      buttons: buttons.map((button) => ({ ...button, callback: record(button.action) })),
      async submit() {
        // Not left until it has closed, since the next dialog may open while this one is still fading.
        const returnFocus = await shown;
        returnFocus();
        resolve(answer);
      },
    });
    dialog.addEventListener("close", () => resolve(null));
    const shown = trackPending(showWithKeys(dialog));
    const listen = () =>
      dialog.element.addEventListener("input", (event) => {
        const form = targetOf(event).closest("form");
        if (form) onInput?.(form);
      });
    shown.then(onInput && listen).catch(reject);
  });
}

export const paragraphs = (sentences: readonly string[]): string =>
  sentences.map((sentence) => `<p>${foundry.utils.escapeHTML(sentence)}</p>`).join("");

/** Resolves to the key of the button that was pressed, the first being the default; or to null. */
export async function chooseButton(
  title: string,
  sentences: readonly string[],
  labels: Readonly<Record<string, string>>,
): Promise<string | null> {
  const buttons = Object.entries(labels).map(([action, label], at) => ({ action, label, default: at === 0 }));
  return (await showDialog({ title, width: 560, content: paragraphs(sentences), buttons }))?.action ?? null;
}
