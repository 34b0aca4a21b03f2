import { field, html, input, itemList, nameField, STYLE, tabLinks, wire } from "../markup.js";

/** A node without a `dtype` is a group. */
export const leaves = (attributes) =>
  Object.entries(attributes).flatMap(([key, node]) =>
    node.dtype ? [[key, node]] : Object.entries(node).map(([inner, leaf]) => [`${key}.${inner}`, leaf]),
  );

function attributeRow([path, { value, label, dtype, group }]) {
  const name = `system.attributes.${path}`;
  const hidden = Object.entries({ key: path.split(".").at(-1), label, dtype, group }).map(
    ([part, text]) => html`<input type="hidden" name="${name}.${part}" value="${text}">`,
  );
  return html`<li class="attribute" data-attribute="${path}"><label><span>${label}</span>
    ${input(`${name}.value`, value, { dtype: ["Number", "Resource"].includes(dtype) ? "Number" : "String" })}</label>${hidden}</li>`;
}

const attributeList = ({ system }) =>
  html`<ol class="attributes-list host-fields">${leaves(system.attributes).map(attributeRow)}</ol>`;

export function registerSheets({ foundry }) {
  const { ActorSheet, ItemSheet } = foundry.appv1.sheets;

  /** The attributes go back as one nested object, and any that the form lacks are deleted. */
  function resubmitAttributes(flat, document) {
    const attributes = foundry.utils.expandObject(flat).system?.attributes ?? {};
    for (const [, leaf] of leaves(attributes)) delete leaf.key;
    for (const key of Object.keys(document.system.attributes)) if (!(key in attributes)) attributes[`-=${key}`] = null;
    const rest = Object.entries(flat).filter(([key]) => !key.startsWith("system.attributes"));
    return { ...Object.fromEntries(rest), "system.attributes": attributes };
  }

  class SimpleActorSheet extends ActorSheet {
    static get defaultOptions() {
      return { ...super.defaultOptions, classes: ["worldbuilding", "sheet", "actor"], width: 600, height: 600 };
    }

    markup() {
      const { actor } = this;
      return html`<form class="host-sheet">${STYLE}<header class="sheet-header"><div class="header-fields">${nameField(actor.name)}
        <div class="host-fields">${field("Health", "system.health.value", actor.system.health.value)}</div></div></header>
        ${tabLinks({ items: "Items", attributes: "Attributes" })}<section class="sheet-body">
        <div class="tab items" data-group="primary" data-tab="items">${itemList(actor.items, ({ system }) => `${system.quantity} × ${system.weight ?? "–"}`)}</div>
        <div class="tab attributes" data-group="primary" data-tab="attributes">${attributeList(actor)}</div></section></form>`;
    }

    activateListeners(element) {
      super.activateListeners(element);
      wire(this, element[0], "items");
    }

    _getSubmitData(updateData) {
      return resubmitAttributes(super._getSubmitData(updateData), this.actor);
    }
  }

  class SimpleItemSheet extends ItemSheet {
    markup() {
      const { item } = this;
      return html`<form class="host-sheet">${STYLE}<header class="sheet-header"><div class="header-fields">${nameField(item.name)}
        <div class="resource host-fields">${field("Quantity", "system.quantity", item.system.quantity)}
        ${field("Weight", "system.weight", item.system.weight)}</div></div></header>
        <section class="sheet-body">${attributeList(item)}</section></form>`;
    }

    _getSubmitData(updateData) {
      return resubmitAttributes(super._getSubmitData(updateData), this.item);
    }
  }

  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet("worldbuilding", SimpleActorSheet, { makeDefault: true });
  Items.registerSheet("worldbuilding", SimpleItemSheet, { makeDefault: true });
}
