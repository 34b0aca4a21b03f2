import { field, figure, html, input, itemList, nameField, STYLE, tabLinks, wire } from "../markup.js";
import { ABILITIES } from "../sources.js";
import { RATES } from "./models.js";

/** The released bundle is minified, so no render hook or sheet id carries a class's own name. */
const minified = (sheet, name) => Object.defineProperty(sheet, "name", { value: name });

const tab = (name, content) => html`<section class="tab" data-group="primary" data-tab="${name}">${content}</section>`;
const fields = (content) => html`<div class="host-fields">${content}</div>`;

export function registerSheets(globals) {
  const { foundry } = globals;
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  const prepared = (document, label, path) =>
    field(label, `system.${path}`, foundry.utils.getProperty(document.system, path));
  const options = {
    classes: ["fantastic-depths", "host-sheet"],
    position: { width: 650 },
    form: { submitOnChange: true },
  };

  // Every input shows its prepared value, and any change submits them all.
  class ActorSheet extends ActorSheetV2 {
    static DEFAULT_OPTIONS = { ...options, actions: { rollAbility: ActorSheet.#rollAbility } };

    static #rollAbility(event) {
      globals.game.fade.registry.getSystem("abilityCheck").execute({ actor: this.actor, event });
    }

    markup() {
      const { actor } = this;
      const { isGM } = globals.game.user;
      const score = (key) =>
        html`<div class="form-group"><label><span class="rollable" data-action="rollAbility" data-test="ability"
          data-ability="${key}" data-pass="lte" data-autosuccess="1" data-autofail="20">${key.toUpperCase()}</span>
          ${input(`system.abilities.${key}.value`, actor.system.abilities[key].value)}</label></div>`;
      const carried = actor.items.filter((item) => "weight" in item.system);
      const describe = ({ isDropped, system }) =>
        `${system.quantity} × ${system.weight} cn${isDropped ? ", dropped" : ""}`;
      const limits = {
        "Maximum load": "encumbrance.max",
        "Full speed": "movement.max",
        "Second speed": "movement2.max",
      };
      return html`<div>${STYLE}<header class="sheet-header">${nameField(actor.name)}</header>
        ${tabLinks({ abilities: "Abilities", items: "Items", ...(isGM && { gmOnly: "GM" }) })}
        ${tab("abilities", [
          fields([
            ABILITIES.map(score),
            prepared(actor, "Hit points", "hp.value"),
            prepared(actor, "THAC0", "thac0.value"),
          ]),
          fields([
            figure("AC", actor.system.ac.total),
            RATES.map((rate) => prepared(actor, `Speed: ${rate}`, `movement.${rate}`)),
          ]),
          actor.type !== "character" &&
            fields(RATES.map((rate) => prepared(actor, `Second: ${rate}`, `movement2.${rate}`))),
        ])}
        ${tab("items", itemList(carried, describe))}
        ${isGM && tab("gmOnly", fields(Object.entries(limits).map(([label, path]) => prepared(actor, label, path))))}</div>`;
    }

    async _onRender(context, renderOptions) {
      await super._onRender(context, renderOptions);
      wire(this, this.element, "items");
    }
  }

  class ItemSheet extends ItemSheetV2 {
    static DEFAULT_OPTIONS = options;

    markup() {
      const { item } = this;
      const physical = "weight" in item.system;
      const body = fields(
        physical && [prepared(item, "Weight worn", "weightEquipped"), prepared(item, "Dropped", "isDropped")],
      );
      return html`<div>${STYLE}<header class="sheet-header"><div class="header-fields">${nameField(item.name)}
        ${fields(physical && [prepared(item, "Quantity", "quantity"), prepared(item, "Weight", "weight")])}</div></header>
        ${tabLinks({ attributes: "Attributes" })}
        ${item.type === "treasure" ? html`<div class="tab" data-group="primary" data-tab="attributes">${body}</div>` : tab("attributes", body)}</div>`;
    }

    async _onRender(context, renderOptions) {
      await super._onRender(context, renderOptions);
      wire(this, this.element);
    }
  }

  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet("fantastic-depths", minified(ActorSheet, "Qe"), { makeDefault: true });
  Items.registerSheet("fantastic-depths", minified(ItemSheet, "nt"), { makeDefault: true });
}
