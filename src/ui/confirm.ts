interface YesOrNo {
  readonly title: string;
  /** Plain text. */
  readonly question: string;
  readonly yes: string;
  readonly no: string;
}

/** Null if the dialog is closed unanswered. */
export async function confirm({ title, question, yes, no }: YesOrNo): Promise<boolean | null> {
  return await foundry.applications.api.DialogV2.confirm({
    classes: ["burthen"],
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: yes },
    no: { label: no },
  });
}
