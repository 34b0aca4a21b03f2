import { field, html, itemList, nameField, STYLE, wire } from "./markup.js";

/** Every number in a document's data, as `[label, path, value]`. */
const numbersIn = ({ system }, { flattenObject }) =>
  Object.entries(flattenObject(system))
    .filter(([, value]) => typeof value === "number")
    .map(([path, value]) => [path.split(".").at(-1), `system.${path}`, value]);

/**
 * Sheets for a model that copies none of its system's. They show prepared values, and save the whole form.
 * `fieldsOf(document)` gives `[label, path, value, options]` for each input, and `unsaved(document)` the paths left out.
 * `controlsOf(document)` is more markup, and `listen(sheet)` makes it work.
 * `gearTab` has the attributes of the real sheet's tab of gear, which is where the load bar goes.
 */
export function registerPlainSheets({ foundry, game }, options) {
  const { fieldsOf = numbersIn, countOf, unsaved = () => [], controlsOf, listen, gearTab = {} } = options;
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  const plain = (Base) =>
    class PlainSheet extends Base {
      static DEFAULT_OPTIONS = { classes: ["host-sheet"], position: { width: 520 }, form: { submitOnChange: true } };

      markup() {
        const { name, items } = this.document;
        return html`<div>${STYLE}${nameField(name)}
          <div class="host-fields">${fieldsOf(this.document, foundry.utils).map((input) => field(...input))}</div>
          ${controlsOf?.(this.document)}${items ? html`<section class="${gearTab.class}" data-tab="${gearTab.tab}">${itemList(items, countOf)}</section>` : ""}</div>`;
      }

      async _onRender(context, options) {
        await super._onRender(context, options);
        wire(this, this.element);
        listen?.(this);
      }

      _processFormData(event, form, formData) {
        for (const path of unsaved(this.document)) delete formData.object[path];
        return super._processFormData(event, form, formData);
      }
    };
  foundry.documents.collections.Actors.registerSheet(game.system.id, plain(ActorSheetV2), { makeDefault: true });
  foundry.documents.collections.Items.registerSheet(game.system.id, plain(ItemSheetV2), { makeDefault: true });
}
