import { expandObject } from "../objects.js";

function cast(element, value) {
  const type = element.dataset.dtype ?? (["number", "range"].includes(element.type) ? "Number" : "String");
  if (type === "Number") return value === "" ? null : Number(value);
  return type === "Boolean" ? value === "true" : value;
}

function valueOfField(element) {
  if (element.type === "checkbox") {
    if (!element.hasAttribute("value") || element.dataset.dtype === "Boolean") return element.checked;
    return element.checked ? cast(element, element.value) : null;
  }
  return element.multiple && element.options
    ? [...element.selectedOptions].map(({ value }) => cast(element, value))
    : cast(element, element.value);
}

/** Each named, enabled field's value by its name. Fields that share a name give an array. */
export function readForm(form) {
  const fields = [...form.querySelectorAll("input[name], select[name], textarea[name]")];
  const enabled = fields.filter((field) => !field.disabled && !field.closest("fieldset[disabled]"));
  const values = {};
  for (const name of new Set(enabled.map((field) => field.name))) {
    const named = enabled.filter((field) => field.name === name);
    const read = named.filter((field) => field.type !== "radio" || field.checked).map(valueOfField);
    values[name] = read.length > 1 ? read : (read[0] ?? null);
  }
  return values;
}

export function createFormData({ switches }) {
  return class FormDataExtended {
    #values;

    constructor(form) {
      this.#values = readForm(form);
      this.object = switches.formDataIsFlat ? this.#values : expandObject(this.#values);
    }
    has(name) {
      return name in this.#values;
    }
    get(name) {
      return this.has(name) ? String(this.#values[name]) : null;
    }
    *entries() {
      for (const name in this.#values) yield [name, this.get(name)];
    }
    [Symbol.iterator]() {
      return this.entries();
    }
  };
}
