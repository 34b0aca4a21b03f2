import { changesOf } from "../../foundry/compatibility";
import { storedText, valueAt } from "../../foundry/data";
import { update } from "../../foundry/documents";
import { attempt, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { effectOn } from "../../storage/effect";
import { mark, unmarkAll } from "./marker";

const TYPED = 'input[name]:not([type="checkbox"], [type="radio"])';

/** An input is filled in only when it is new, so that nothing a user has typed is lost. */
const seen = new WeakSet<HTMLInputElement>();
const locked = new WeakSet<HTMLInputElement>();

function penalisedInputs(actor: Actor.Implementation): Map<string, "base" | "derived"> {
  const effect = effectOn(actor);
  if (!effect) return new Map();
  const keys = changesOf(effect).map(({ key }) => [key, "base"] as const);
  return new Map([...keys, ...Object.entries(host().sheets.inputs?.(actor) ?? {})]);
}

async function saveEdit(actor: Actor.Implementation, input: HTMLInputElement): Promise<void> {
  const { form, name, value: text } = input;
  if (!form) return;
  const value = valueAt(new foundry.applications.ux.FormDataExtended(form).object, name);
  if (Number.isNaN(value)) {
    input.value = storedText(actor, name);
    throw new Refusal("formGuard.notNumber", { text });
  }
  await update(actor, { [name]: value });
}

/** Disabled, because Foundry submits an input that is only read-only. */
function lock(input: HTMLInputElement): void {
  locked.add(input);
  input.disabled = true;
}

/** `savesItself`: an Application V1 sheet leaves out whatever an effect has changed, even if the user edited it. */
export function guardInputs(actor: Actor.Implementation, root: HTMLElement, savesItself: boolean): void {
  const penalised = penalisedInputs(actor);
  unmarkAll(root);
  for (const input of root.querySelectorAll<HTMLInputElement>(TYPED)) {
    const isNew = !seen.has(input);
    seen.add(input);
    if (locked.delete(input)) input.disabled = false;
    const role = input.disabled ? undefined : penalised.get(input.name);
    if (role === "derived") lock(input);
    if (role !== "base") continue;

    const [stored, inForce] = [storedText(actor, input.name), String(valueAt(actor, input.name) ?? "")];
    if (isNew) input.value = stored;
    if (isNew && savesItself) input.addEventListener("change", () => attempt(() => saveEdit(actor, input)));
    if (inForce !== stored) mark(input, inForce, t("formGuard.inForce", { value: inForce }));
  }
}
