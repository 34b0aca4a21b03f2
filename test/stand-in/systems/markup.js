class Markup extends String {}

const escapeText = (value) => String(value ?? "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function insert(value) {
  if (value instanceof Markup) return value;
  if (Array.isArray(value)) return value.map(insert).join("");
  return value === false ? "" : escapeText(value);
}

/** A template tag that escapes everything except other markup. */
export const html = (strings, ...values) => new Markup(String.raw({ raw: strings }, ...values.map(insert)));

export const input = (name, value, { dtype = "Number", disabled = false } = {}) =>
  typeof value === "boolean"
    ? html`<input type="checkbox" name="${name}" ${value && "checked"} ${disabled && "disabled"}>`
    : html`<input type="text" name="${name}" value="${value}" data-dtype="${dtype}" ${disabled && "disabled"}>`;

export const field = (label, name, value, options) =>
  html`<div class="form-group"><label><span>${label}</span>${input(name, value, options)}</label></div>`;

export const figure = (label, value) =>
  html`<div class="form-group"><label><span>${label}</span><output>${value}</output></label></div>`;

export const nameField = (name) => html`<h1><input type="text" name="name" value="${name}" aria-label="Name"></h1>`;

export const itemList = (items, describe, listClass = "item-list") =>
  html`<ol class="${listClass} host-items">${items.map(
    (item) =>
      html`<li class="item" data-item-id="${item.id}"><a class="item-edit" tabindex="0">${item.name}</a>
        <span>${describe(item)}</span></li>`,
  )}</ol>`;

export const tabLinks = (tabs) =>
  html`<nav class="sheet-tabs tabs" data-group="primary">${Object.entries(tabs).map(
    ([tab, label]) => html`<a class="item" data-tab="${tab}" tabindex="0">${label}</a>`,
  )}</nav>`;

export const STYLE = html`<style>
  .host-sheet h1 { margin: 0 0 .5rem; font-size: 1.4rem; border: 0; }
  .host-sheet h1 input { width: 100%; height: auto; box-sizing: border-box; font: inherit; }
  .host-sheet nav.tabs { display: flex; gap: 1rem; margin: .5rem 0; border-bottom: 1px solid #8886; }
  .host-sheet nav.tabs a { padding: .25rem 0; cursor: pointer; }
  .host-sheet nav.tabs a.active { font-weight: bold; border-bottom: 2px solid; }
  .host-sheet :is(.tab, .tidy-tab):not(.active) { display: none; }
  .host-fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr)); gap: .5rem; margin: .5rem 0; }
  .host-fields > :not(:has(> label > span)) { grid-column: 1 / -1; }
  .host-fields > .form-group > label:has(> span) { display: grid; flex: 1; gap: .1rem; justify-items: start; }
  .host-fields > .form-group > label > span { font-size: .8em; opacity: .8; }
  .host-fields > .form-group > label > input[type=text] { width: 100%; box-sizing: border-box; }
  .host-items { margin: .5rem 0; padding: 0; list-style: none; }
  .host-items > li { display: flex; gap: 1rem; justify-content: space-between; padding: .2rem .4rem; }
  .host-items > li:nth-child(odd) { background: #8882; }
  .host-items > li > a { overflow-wrap: anywhere; }
  .host-items > li > span { white-space: nowrap; }
  .host-sheet :is(.item-edit, .rollable) { cursor: pointer; }
</style>`;

/** Makes the tabs and item names of a freshly drawn sheet work. */
export function wire(sheet, root, firstTab) {
  const show = (tab) => {
    sheet.shownTab = tab;
    for (const node of root.querySelectorAll("[data-tab], [data-tab-contents-for]")) {
      node.classList.toggle("active", (node.dataset.tab ?? node.dataset.tabContentsFor) === tab);
    }
  };
  const links = [...root.querySelectorAll("nav.tabs [data-tab]")];
  const tabs = links.map((link) => link.dataset.tab);
  show([sheet.shownTab, firstTab].find((tab) => tabs.includes(tab)) ?? tabs[0]);
  for (const link of links) link.addEventListener("click", () => show(link.dataset.tab));
  for (const link of root.querySelectorAll(".item-edit")) {
    const { itemId } = link.closest("[data-item-id]").dataset;
    link.addEventListener("click", () => sheet.document.items.get(itemId).sheet.render(true));
  }
}
