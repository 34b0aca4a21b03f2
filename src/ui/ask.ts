import { Refusal } from "../foundry/notify";
import { phraseText, sentencesText } from "../foundry/text";
import {
  type FieldSpec,
  type FieldValues,
  type FormInput,
  readFields,
  readNumber,
  valuesOrDefaults,
} from "../rules/fields";
import { FIELDS_PARTIAL, fieldRows, typedIn, typedOf } from "./fields";
import { elementWithId, focusedId } from "./focus";
import { fieldsOf, templatePath } from "./window";

/** Everything here is plain text. */
interface Question<Answers> {
  readonly title: string;
  readonly confirm: string;
  readonly fields: FieldSpec<Answers>;
  /** What fields start with in place of their initial values. */
  readonly typed?: FormInput;
}

/** Undefined if the dialog is closed unanswered. */
async function typedInto({ title, confirm, fields }: Question<FieldValues>, start: FormInput, fault: string) {
  const { renderTemplate } = foundry.applications.handlebars;
  const rows = fieldRows(fields, start, foundry.utils.randomID()).map((row, at) => ({ ...row, autofocus: at === 0 }));
  const parts = [renderTemplate(templatePath("question"), { fault }), renderTemplate(FIELDS_PARTIAL, { rows })];
  let typed: FormInput | undefined;
  const callback = (_event: Event, { form }: HTMLButtonElement): void => {
    if (form) typed = typedIn(fieldsOf(form));
  };
  await foundry.applications.api.DialogV2.wait({
    classes: ["burthen"],
    window: { title },
    position: { width: 460 },
    content: (await Promise.all(parts)).join(""),
    buttons: [{ action: "ok", label: confirm, default: true, callback }],
  });
  return typed;
}

/** Asks in a dialog, and gives the answers to `act`. If they are refused, it asks again, with the reason and what was typed. */
export async function ask<Answers extends FieldValues>(
  question: Question<Answers>,
  act: (answers: Answers) => unknown,
): Promise<void> {
  const { fields } = question;
  let typed: FormInput | undefined = { ...typedOf(fields, valuesOrDefaults(fields)), ...question.typed };
  let fault = "";
  const opener = focusedId();
  for (;;) {
    typed = await typedInto(question, typed, fault);
    elementWithId(opener)?.focus();
    if (!typed) return;
    const read = readFields(fields, typed);
    try {
      if ("values" in read) return void (await act(read.values));
      fault = sentencesText(read.faults.map(phraseText));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = error.message;
    }
  }
}

/** For a count whose bounds are not known until it is given. */
export function countFrom(typed: string | number, least: number, most: number): number {
  const read = readNumber(String(typed), { least, most, whole: true });
  if ("fault" in read) throw new Refusal(read.fault.key, read.fault.data);
  return read.value;
}
