/** A dialog of typed fields that asks again until the answers are valid. */
import { Refusal } from "../../foundry/notify";
import { phraseText, sentencesText } from "../../foundry/text";
import {
  type FieldSpec,
  type FieldValues,
  type FormInput,
  readFields,
  readNumber,
  valuesOrDefaults,
} from "../../rules/fields";
import { showDialog } from "./dialog";
import { FIELDS_PARTIAL, fieldRows, formToTyped, valuesToTyped } from "./fields";
import { templatePath } from "./window";

/** All texts are plain text, not HTML. */
interface Question<Answers> {
  readonly title: string;
  readonly confirm: string;
  readonly fields: FieldSpec<Answers>;
  /** Text to prefill, overriding the fields' initial values. */
  readonly typed?: FormInput;
}

/** Undefined if the dialog is closed unanswered. */
async function showFields({ title, confirm, fields }: Question<FieldValues>, start: FormInput, fault: string) {
  const { renderTemplate } = foundry.applications.handlebars;
  const rows = fieldRows(fields, start, foundry.utils.randomID()).map((row, at) => ({ ...row, autofocus: at === 0 }));
  const parts = [renderTemplate(templatePath("question"), { fault }), renderTemplate(FIELDS_PARTIAL, { rows })];
  const content = (await Promise.all(parts)).join("");
  const buttons = [{ action: "ok", label: confirm, default: true }];
  const answer = await showDialog({ title, width: 460, content, buttons });
  return answer ? formToTyped(answer.values) : undefined;
}

/** Asks in a dialog, and gives the answers to `act`. If they are refused, it asks again, with the reason and what was typed. */
export async function ask<Answers extends FieldValues>(
  question: Question<Answers>,
  act: (answers: Answers) => unknown,
): Promise<void> {
  const { fields } = question;
  let typed: FormInput | undefined = { ...valuesToTyped(fields, valuesOrDefaults(fields)), ...question.typed };
  let fault = "";
  for (;;) {
    typed = await showFields(question, typed, fault);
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

/** Parses a count, or throws a Refusal. For bounds that may change while a dialog is open. */
export function requireCount(typed: string | number, least: number, most: number): number {
  const read = readNumber(String(typed), { least, most, whole: true });
  if ("fault" in read) throw new Refusal(read.fault);
  return read.value;
}
