import { amountInField } from "../../foundry/amount";
import { attempt, Refusal } from "../../foundry/notify";
import type { Override } from "../../hosts/belongings";
import { exact } from "../../rules/exact";
import { setOverride } from "../../service/gear/edits";
import { currentRulebook } from "../../service/rating";
import { kindChoices } from "../kind-choices";
import { readWeight, weightUnit } from "../weight-field";
import { templatePath } from "../window";
import { type FieldView, viewOf } from "./view";

type Field = HTMLInputElement | HTMLSelectElement;

const OVERRIDES: readonly Override[] = ["kind", "cn", "burthen", "slots", "capacity", "weightless", "keep"];

const MOST_CAPACITY = 100_000_000;

const isTick = (field: Field): field is HTMLInputElement => field.type === "checkbox";

/** A tick that says what the item would be anyway is no override. */
function textOf(field: Field): string {
  if (!isTick(field)) return field.value;
  return String(field.checked) === field.dataset.automatic ? "" : String(field.checked);
}

/** A capacity is typed in the ruleset's unit, and stored in cn. */
function capacityInCn(typed: string): string {
  if (!typed.trim()) return "";
  const read = readWeight(typed, { least: 0, most: MOST_CAPACITY }, weightUnit());
  if ("fault" in read) throw new Refusal(read.fault.key, read.fault.data);
  return amountInField(exact(read.value));
}

/** One sheet's panel. It outlives the sheet's redraws, so that what is being typed and the focus do too. */
export class ItemPanel {
  editable = false;
  readonly #fields = new Map<Override, Field>();
  /** Fields with text that has not been entered yet. */
  readonly #typing = new Set<Field>();
  #focused: Field | null = null;

  static async create(item: Item.Implementation): Promise<ItemPanel> {
    const holder = document.createElement("div");
    holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("item-panel"), {
      kinds: kindChoices(),
    });
    holder.className = "burthen burthen-item-panel";
    return new ItemPanel(item, holder);
  }

  private constructor(
    readonly item: Item.Implementation,
    readonly element: HTMLElement,
  ) {
    for (const key of OVERRIDES) {
      const field = element.querySelector<Field>(`[data-override="${key}"]`);
      if (field) this.#listen(key, field);
    }
    // The sheet around the panel submits its own form on any of these.
    for (const type of ["input", "change"]) element.addEventListener(type, (event) => event.stopPropagation());
  }

  #listen(key: Override, field: Field): void {
    // Chromium sends `change` and `blur` as a redraw takes the field out, too. The user is still typing then.
    const unlessRedrawn = (type: string, listener: () => void) =>
      field.addEventListener(type, () => queueMicrotask(() => field.isConnected && listener()));

    this.#fields.set(key, field);
    for (const type of ["input", "change"]) field.addEventListener(type, () => this.#typing.add(field));
    field.addEventListener("focus", () => {
      this.#focused = field;
    });
    unlessRedrawn("change", () => this.#save(key, field));
    unlessRedrawn("blur", () => {
      if (this.#focused === field) this.#focused = null;
      void this.#save(key, field);
    });
    // After a redraw, Enter alone is no longer a change.
    field.addEventListener("keyup", (event) => "key" in event && event.key === "Enter" && this.#save(key, field));
  }

  async #save(key: Override, field: Field): Promise<void> {
    if (!this.#typing.delete(field)) return;
    await attempt(() => setOverride(this.item, key, key === "capacity" ? capacityInCn(field.value) : textOf(field)));
    this.refresh();
  }

  #show(field: Field, { label, value, automatic, shown, locked }: FieldView): void {
    const isIdle = !this.#typing.has(field);
    if (field instanceof HTMLSelectElement) field.querySelector("option")?.replaceChildren(automatic);
    else if (field.type === "checkbox") field.dataset.automatic = automatic;
    else field.placeholder = automatic;
    if (isIdle && isTick(field)) field.checked = (value || automatic) === "true";
    else if (isIdle) field.value = value;
    if (label) field.previousElementSibling?.replaceChildren(label);
    field.disabled = locked;
    field.closest("label")?.toggleAttribute("hidden", !shown);
  }

  /** Shows the item as it is now, and tells whether there is anything to show. */
  refresh(): boolean {
    const rulebook = currentRulebook();
    const view = rulebook && viewOf(this.item, rulebook, this.editable);
    if (!view) {
      this.element.remove();
      return false;
    }
    for (const [key, field] of this.#fields) this.#show(field, view.fields[key]);
    const notes = view.notes.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
    this.element.querySelector(".burthen-item-notes")?.replaceChildren(...notes);
    return true;
  }

  /** Puts the panel in its place, unless it is still there. */
  insert(anchor: Element, position: InsertPosition): void {
    if (this.element.isConnected) return;
    anchor.insertAdjacentElement(position, this.element);
    this.#focused?.focus();
  }
}
