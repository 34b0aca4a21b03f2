/** Hosts draw their forms from prepared values and save them whole, which would make a penalty the new base. */
import { elementOf, type Markup, onDocuments, onForeignHook } from "../../foundry/hooks";
import { host } from "../../hosts";
import { guardInputs } from "./inputs";

type Kind = "older sheet" | "form";

interface OpenForm {
  readonly actor: Actor.Implementation;
  readonly root: HTMLElement;
  readonly kind: Kind;
}

const open = new Map<object, OpenForm>();

const guard = ({ actor, root, kind }: OpenForm): void => guardInputs(actor, root, kind === "older sheet");

function forgetClosed(): void {
  for (const [application, { root }] of open) if (!root.isConnected) open.delete(application);
}

function onRender(hook: string, kind: Kind): void {
  onForeignHook(hook, (application: { document?: unknown; object?: unknown }, html: Markup) => {
    const actor = application.document ?? application.object;
    if (!(actor instanceof Actor)) return;
    const form = { actor, root: elementOf(html), kind };
    forgetClosed();
    open.set(application, form);
    guard(form);
  });
}

/** Not every form draws itself again when the tier changes. */
function guardOpenForms(): void {
  forgetClosed();
  open.forEach(guard);
}

export function guardForms(): void {
  onRender("renderActorSheet", "older sheet");
  for (const hook of ["renderActorSheetV2", ...(host().sheets.formHooks ?? [])]) onRender(hook, "form");
  onDocuments("ActiveEffect", guardOpenForms);
}
