/**
 * Game systems fill their forms from prepared values and save every field, which would store a penalised value as the
 * base. This puts the stored value in each such input, and shows the value in force beside it.
 */
import { changesOf } from "../../foundry/compatibility";
import { storedText, valueAt } from "../../foundry/data";
import { elementOf, type Markup, onDocuments, onForeignHook } from "../../foundry/hooks";
import { attempt, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { effectOn } from "../../storage/effect";

const MARKER = "burthen-in-force";

function removeMarkers(root: HTMLElement): void {
  for (const marker of root.querySelectorAll(`.${MARKER}`)) marker.remove();
}

/** The marker is anchored to the input's corner and takes no room, since hosts' layouts have none to spare. */
function addMarker(input: HTMLInputElement, text: string, meaning: string): void {
  if (input.type === "hidden") return;
  const marker = input.ownerDocument.createElement("span");
  marker.className = `burthen ${MARKER}`;
  marker.textContent = text;
  marker.dataset.tooltipText = meaning;
  marker.setAttribute("role", "img");
  marker.setAttribute("aria-label", meaning);
  const anchor = `--${MARKER}-${foundry.utils.randomID()}`;
  input.style.setProperty("anchor-name", anchor);
  marker.style.setProperty("position-anchor", anchor);
  input.after(marker);
}

const TEXT_INPUTS = 'input[name]:not([type="checkbox"], [type="radio"])';

/** An input is filled in only when it is new, so that nothing a user has typed is lost. */
const seenInputs = new WeakSet<HTMLInputElement>();
const lockedInputs = new WeakSet<HTMLInputElement>();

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
  await actor.update({ [name]: value });
}

/** Disabled, because Foundry submits an input that is only read-only. */
function lockInput(input: HTMLInputElement): void {
  lockedInputs.add(input);
  input.disabled = true;
}

/** `savesItself`: an Application V1 sheet leaves out whatever an effect has changed, even if the user edited it. */
function guardInputs(actor: Actor.Implementation, root: HTMLElement, savesItself: boolean): void {
  const penalised = penalisedInputs(actor);
  removeMarkers(root);
  for (const input of root.querySelectorAll<HTMLInputElement>(TEXT_INPUTS)) {
    const isNew = !seenInputs.has(input);
    seenInputs.add(input);
    if (lockedInputs.delete(input)) input.disabled = false;
    const role = input.disabled ? undefined : penalised.get(input.name);
    if (role === "derived") lockInput(input);
    if (role !== "base") continue;

    const [stored, inForce] = [storedText(actor, input.name), String(valueAt(actor, input.name) ?? "")];
    if (isNew) input.value = stored;
    if (isNew && savesItself) input.addEventListener("change", () => attempt(() => saveEdit(actor, input)));
    if (inForce !== stored) addMarker(input, inForce, t("formGuard.inForce", { value: inForce }));
  }
}

type FormKind = "older sheet" | "form";

interface OpenForm {
  readonly actor: Actor.Implementation;
  readonly root: HTMLElement;
  readonly kind: FormKind;
}

const openForms = new Map<object, OpenForm>();

const guardForm = ({ actor, root, kind }: OpenForm): void => guardInputs(actor, root, kind === "older sheet");

function forgetClosed(): void {
  for (const [application, { root }] of openForms) if (!root.isConnected) openForms.delete(application);
}

function guardOnRender(hook: Hooks.HookName, kind: FormKind): void {
  onForeignHook(hook, (application: { document?: unknown; object?: unknown }, html: Markup) => {
    const actor = application.document ?? application.object;
    if (!(actor instanceof Actor)) return;
    const form = { actor, root: elementOf(html), kind };
    forgetClosed();
    openForms.set(application, form);
    guardForm(form);
  });
}

/** Not every form draws itself again when the tier changes. */
function guardOpenForms(): void {
  forgetClosed();
  openForms.forEach(guardForm);
}

export function guardForms(): void {
  guardOnRender("renderActorSheet", "older sheet");
  for (const hook of ["renderActorSheetV2" as const, ...(host().sheets.formHooks ?? [])]) guardOnRender(hook, "form");
  onDocuments("ActiveEffect", guardOpenForms);
}
