import { Refusal } from "../foundry/notify";
import { readCount } from "../rules/gear/amount";
import { fieldsOf, templatePath } from "./window";

/** A text field, or with `choices` a list, or with `checked` a checkbox. Everything here is plain text. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly value?: string | number;
  readonly choices?: Readonly<Record<string, string>>;
  readonly checked?: boolean;
}

type Answers = Record<string, string>;

interface Question {
  readonly title: string;
  readonly confirm: string;
  readonly fields: readonly Field[];
}

/** Undefined if the dialog is closed unanswered. */
async function answersTo({ title, confirm, fields }: Question, fault: string): Promise<Answers | undefined> {
  const id = foundry.utils.randomID();
  const rows = fields.map((field) => ({ ...field, id: `${id}-${field.name}`, isCheckbox: "checked" in field }));
  let answers: Answers | undefined;
  const callback = (_event: Event, { form }: HTMLButtonElement): void => {
    if (form) answers = fieldsOf(form);
  };
  await foundry.applications.api.DialogV2.wait({
    classes: ["burthen"],
    window: { title },
    position: { width: 460 },
    content: await foundry.applications.handlebars.renderTemplate(templatePath("question"), { rows, fault }),
    buttons: [{ action: "ok", label: confirm, default: true, callback }],
  });
  return answers;
}

/** Asks in a dialog, and gives the answers to `act`. If that refuses, it asks again, with the reason and what was typed. */
export async function ask(question: Question, act: (answers: Answers) => unknown): Promise<void> {
  let { fields } = question;
  let fault = "";
  // By id, since the window behind may be drawn again meanwhile.
  const opener = document.activeElement?.id ?? "";
  for (;;) {
    const answers = await answersTo({ ...question, fields }, fault);
    if (opener) document.getElementById(opener)?.focus();
    if (!answers) return;
    try {
      return void (await act(answers));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = error.message;
      fields = fields.map((field) =>
        "checked" in field ? { ...field, checked: field.name in answers } : { ...field, value: answers[field.name] },
      );
    }
  }
}

export function countFrom(typed: string | undefined, least: number, most: number): number {
  const count = readCount(typed ?? "");
  if (count !== null && count >= least && count <= most) return count;
  throw new Refusal("refusal.count", { typed: typed ?? "", least, most });
}
