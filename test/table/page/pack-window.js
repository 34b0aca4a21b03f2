import { drawFromMarkup } from "../../stand-in/applications/mixins.js";
import { giveItem } from "./gear.js";
import { html, icon } from "./panel.js";

const byName = (a, b) => a.name.localeCompare(b.name);

const row = ({ uuid, name, img }, giveable) => html`<li draggable="true" data-uuid="${uuid}">
  ${img && html`<img src="${img}" alt="" loading="lazy" draggable="false">`}
  <button type="button" class="practice-link" data-action="open">${name}</button>
  ${giveable && html`<button type="button" class="icon" data-action="give" aria-label="Give ${name}" data-tooltip-text="Give to the selected character">${icon("plus")}</button>`}</li>`;

/** Gives the function that opens a pack's window. */
export function packWindows(table) {
  const documentOf = (target) => fromUuid(target.closest("[data-uuid]").dataset.uuid);

  class PackWindow extends foundry.applications.api.ApplicationV2 {
    static DEFAULT_OPTIONS = {
      classes: ["practice-pack"],
      position: { width: 340, top: 80, left: Number.POSITIVE_INFINITY },
      window: { icon: "fa-solid fa-book-atlas" },
      actions: {
        open: async (_event, target) => (await documentOf(target)).sheet.render(true),
        give: async (_event, target) => giveItem(table.selected, (await documentOf(target)).toObject()),
      },
    };

    markup() {
      const { index, folders, documentName } = game.packs.get(this.options.pack);
      const giveable = documentName === "Item";
      const rows = (id) =>
        index
          .filter(({ folder }) => (folder ?? null) === id)
          .sort(byName)
          .map((entry) => row(entry, giveable));
      return html`${giveable && html`<input type="search" placeholder="Search" aria-label="Search"><p class="hint">Drag an item onto a token, or press its plus.</p>`}
        <div class="scrollable">${folders.contents.sort(byName).map(({ id, name }) => html`<details><summary>${name}</summary><ul>${rows(id)}</ul></details>`)}
        <ul>${rows(null)}</ul></div>`;
    }

    _onFirstRender() {
      this.element.addEventListener("input", ({ target }) => this.#filter(target.value.trim().toLowerCase()));
      this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
        const type = game.packs.get(this.options.pack).documentName;
        dataTransfer.setData("text/plain", JSON.stringify({ type, uuid: target.dataset?.uuid }));
      });
    }

    #filter(sought) {
      for (const entry of this.element.querySelectorAll("li[data-uuid]")) {
        entry.hidden = !entry.textContent.toLowerCase().includes(sought);
      }
      for (const folder of this.element.querySelectorAll("details")) {
        folder.hidden = !folder.querySelector("li:not([hidden])");
        folder.open = sought !== "";
      }
    }
  }
  drawFromMarkup(PackWindow);

  return ({ collection, title, metadata }) => {
    const id = `practice-pack-${metadata.name}`;
    const open = foundry.applications.instances.get(id);
    return (open ?? new PackWindow({ id, pack: collection, window: { title } })).render(true);
  };
}
