interface YesOrNo {
  readonly title: string;
  /** Plain text. */
  readonly question: string;
  readonly yes: string;
  readonly no: string;
  /** Enter answers yes. Otherwise it answers no. */
  readonly suggestsYes?: boolean;
}

/** Null if the dialog is closed unanswered. */
export async function confirm({ title, question, yes, no, suggestsYes = false }: YesOrNo): Promise<boolean | null> {
  return await foundry.applications.api.DialogV2.confirm({
    classes: ["burthen"],
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: yes, default: suggestsYes },
    no: { label: no, default: !suggestsYes },
  });
}
