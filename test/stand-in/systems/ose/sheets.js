import { field, figure, html, itemList, nameField, STYLE, tabLinks, wire } from "../markup.js";
import { ABILITIES } from "../sources.js";
import { SAVES } from "./models.js";

const describe = ({ system }) => `${system.quantity.value ?? 1} × ${system.weight ?? "–"} cn`;

export function registerSheets(globals) {
  const { foundry } = globals;
  const { ActorSheet, ItemSheet } = foundry.appv1.sheets;
  const setting = (key) => globals.game.settings.get(globals.game.system.id, key);
  const stored = (document, label, path, options) =>
    field(label, `system.${path}`, foundry.utils.getProperty(document.system, path), options);
  const withOptions = (base, options) => foundry.utils.mergeObject(base, options, { inplace: false });
  const acKey = () => (setting("ascendingAC") ? "aac" : "ac");

  // A plain form: it shows prepared values and saves every one, with no guard for those an effect has changed.
  class OseEntityTweaks extends foundry.appv1.api.FormApplication {
    static get defaultOptions() {
      return withOptions(super.defaultOptions, { id: "entity-tweaks", classes: ["sheet-tweaks"], width: 380 });
    }

    get title() {
      return `${this.object.name}: Tweaks`;
    }

    markup() {
      const actor = this.object;
      const gmOnly = { disabled: !globals.game.user.isGM };
      const own =
        actor.type === "character"
          ? [
              stored(actor, "Melee bonus", "thac0.mod.melee"),
              stored(actor, "Missile bonus", "thac0.mod.missile"),
              stored(actor, "Armour bonus", `${acKey()}.mod`),
              stored(actor, "Encumbrance", "encumbrance.max", gmOnly),
              stored(actor, "Calculate movement", "config.movementAuto", gmOnly),
            ]
          : field("Inventory", "system.config.enableInventory", Boolean(actor.system.config.enableInventory), gmOnly);
      return html`<form class="host-sheet">${STYLE}<div class="host-fields">
        ${stored(actor, "Spellcaster", "spells.enabled")}${stored(actor, "Retainer", "retainer.enabled")}
        ${stored(actor, "Initiative bonus", "initiative.mod")}${own}</div>
        <footer class="sheet-footer"><button type="submit">Save Changes</button></footer></form>`;
    }

    async _updateObject(_event, formData) {
      await this.object.update(formData);
    }
  }

  class OseActorSheet extends ActorSheet {
    static get defaultOptions() {
      return withOptions(super.defaultOptions, { classes: ["ose", "sheet", "actor"], width: 450, height: 530 });
    }

    /** Frees only what a container's own list names, and does not wait for the deletion. */
    async _removeItemFromActor(item) {
      const listed = (item.system.itemIds ?? []).filter((id) => this.actor.items.has(id));
      await this.actor.updateEmbeddedDocuments(
        "Item",
        listed.map((_id) => ({ _id, "system.containerId": "" })),
      );
      this.actor.deleteEmbeddedDocuments("Item", [item.id]);
    }

    _getHeaderButtons() {
      const onclick = () => new OseEntityTweaks(this.actor).render(true);
      const tweaks = { label: "Tweaks", class: "configure-actor", icon: "fas fa-code", onclick };
      return [...(this.actor.isOwner ? [tweaks] : []), ...super._getHeaderButtons()];
    }

    markup() {
      const { actor } = this;
      const { encumbrance, config, movement } = actor.system;
      const hasInventory = actor.type === "character" || Boolean(config.enableInventory);
      const carried = actor.items.filter((item) => "weight" in item.system);
      return html`<form class="host-sheet">${STYLE}<header class="sheet-header">${nameField(actor.name)}</header>
        ${tabLinks({ attributes: "Attributes", ...(hasInventory && { inventory: "Inventory" }) })}
        <section class="sheet-body">
          <div class="tab" data-group="primary" data-tab="attributes"><div class="host-fields">
            ${this.ownFields()}${stored(actor, "Hit points", "hp.value")}
            ${setting("ascendingAC") ? stored(actor, "Attack bonus", "thac0.bba") : stored(actor, "THAC0", "thac0.value")}
            ${stored(actor, "Exploration", "movement.base", { disabled: config.movementAuto })}
            ${figure("Encounter", movement.encounter)}${SAVES.map((save) => stored(actor, `Save: ${save}`, `saves.${save}.value`))}
          </div></div>
          ${
            hasInventory &&
            html`<div class="tab" data-group="primary" data-tab="inventory">
              <section class="inventory resizable">${itemList(carried, describe)}</section>
              ${encumbrance.enabled && html`<section class="encumbrance-wrapper">${encumbrance.value} / ${encumbrance.max}</section>`}
            </div>`
          }
        </section></form>`;
    }

    activateListeners(element) {
      super.activateListeners(element);
      wire(this, element[0], "inventory");
    }
  }

  class OseActorSheetCharacter extends OseActorSheet {
    ownFields() {
      const scores = ABILITIES.map((key) => stored(this.actor, key.toUpperCase(), `scores.${key}.value`));
      return [scores, stored(this.actor, "Level", "details.level"), figure("AC", this.actor.system[acKey()].value)];
    }
  }

  class OseActorSheetMonster extends OseActorSheet {
    ownFields() {
      return stored(this.actor, "AC", `${acKey()}.value`);
    }
  }

  class OseItemSheet extends ItemSheet {
    static get defaultOptions() {
      return withOptions(super.defaultOptions, { classes: ["ose", "sheet", "item"], width: 520, height: 390 });
    }

    markup() {
      const { item } = this;
      const size = setting("encumbranceOption") === "itembased" ? ["Slots", "itemslots"] : ["Weight", "weight"];
      return html`<form class="host-sheet">${STYLE}<header class="sheet-header">${nameField(item.name)}</header>
        <section class="sheet-body"><div class="stats host-fields">
          ${item.type === "item" && [stored(item, "Quantity", "quantity.value"), stored(item, "Treasure", "treasure")]}
          ${item.type === "spell" && stored(item, "Level", "lvl")}
          ${"weight" in item.system && [stored(item, "Cost", "cost"), stored(item, ...size)]}
        </div></section></form>`;
    }
  }

  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet("ose", OseActorSheetCharacter, { types: ["character"], makeDefault: true });
  Actors.registerSheet("ose", OseActorSheetMonster, { types: ["monster"], makeDefault: true });
  Items.registerSheet("ose", OseItemSheet, { makeDefault: true });
  return OseEntityTweaks;
}
