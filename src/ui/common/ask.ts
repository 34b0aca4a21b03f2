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
import { FIELDS_PARTIAL, fieldRows, formToTyped, valuesToTyped } from "./fields";
import { formValues, templatePath } from "./window";

/** Foundry 14 can detach a window into a page of its own, so the focus need not be on `document`. */
function openDocuments(): Document[] {
  const windows = [...foundry.applications.instances.values()];
  return [...new Set([document, ...windows.flatMap(({ element }) => element?.ownerDocument ?? [])])];
}

/** An id and not an element, because the window may re-render before the focus is restored. */
const focusedId = (): string => openDocuments().findLast((page) => page.hasFocus())?.activeElement?.id ?? "";

const elementWithId = (id: string): HTMLElement | undefined =>
  openDocuments().flatMap((page) => page.getElementById(id) ?? [])[0];

/** All texts are plain text, not HTML. */
interface Question<Answers> {
  readonly title: string;
  readonly confirm: string;
  readonly fields: FieldSpec<Answers>;
  /** Text to prefill, overriding the fields' initial values. */
  readonly typed?: FormInput;
}

/** Undefined if the dialog is closed unanswered. */
async function showDialog({ title, confirm, fields }: Question<FieldValues>, start: FormInput, fault: string) {
  const { renderTemplate } = foundry.applications.handlebars;
  const rows = fieldRows(fields, start, foundry.utils.randomID()).map((row, at) => ({ ...row, autofocus: at === 0 }));
  const parts = [renderTemplate(templatePath("question"), { fault }), renderTemplate(FIELDS_PARTIAL, { rows })];
  let typed: FormInput | undefined;
  const callback = (_event: Event, { form }: HTMLButtonElement): void => {
    if (form) typed = formToTyped(formValues(form));
  };
  await foundry.applications.api.DialogV2.wait({
    classes: ["burthen"],
    window: { title },
    position: { width: 460 },
    content: (await Promise.all(parts)).join(""),
    buttons: [{ action: "ok", label: confirm, default: true, callback }],
  } satisfies foundry.applications.api.DialogV2.WaitOptions);
  return typed;
}

/** Asks in a dialog, and gives the answers to `act`. If they are refused, it asks again, with the reason and what was typed. */
export async function ask<Answers extends FieldValues>(
  question: Question<Answers>,
  act: (answers: Answers) => unknown,
): Promise<void> {
  const { fields } = question;
  let typed: FormInput | undefined = { ...valuesToTyped(fields, valuesOrDefaults(fields)), ...question.typed };
  let fault = "";
  const opener = focusedId();
  for (;;) {
    typed = await showDialog(question, typed, fault);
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

/** Parses a count, or throws a Refusal. For bounds that may change while a dialog is open. */
export function requireCount(typed: string | number, least: number, most: number): number {
  const read = readNumber(String(typed), { least, most, whole: true });
  if ("fault" in read) throw new Refusal(read.fault);
  return read.value;
}
