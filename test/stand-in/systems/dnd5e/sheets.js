import { field, figure, html, itemList, nameField, STYLE, tabLinks, wire } from "../markup.js";
import { ABILITIES } from "../sources.js";

export const inventory = (actor) =>
  itemList(
    actor.items.filter((item) => "quantity" in item.system),
    ({ system: { quantity, weight } }) => `${quantity} × ${weight.value} ${weight.units}`,
  );

export const itemFields = ({ _source: { system } }) =>
  html`<div class="host-fields">${
    "quantity" in system && [
      field("Quantity", "system.quantity", system.quantity),
      field(`Weight (${system.weight.units})`, "system.weight.value", system.weight.value),
    ]
  }</div>`;

const tab = (name, content) => html`<section class="tab" data-tab="${name}" data-group="primary">${content}</section>`;

export function registerSheets(globals, readout) {
  const { Actor, Item, foundry } = globals;
  const { ActorSheetV2 } = foundry.applications.sheets;

  // These sheets open in play mode. In edit mode they show stored values, so an effect is never saved back.
  const withModes = (Base, firstTab) =>
    class PrimarySheet5e extends Base {
      static MODES = { PLAY: 1, EDIT: 2 };
      static DEFAULT_OPTIONS = {
        classes: ["dnd5e2", "host-sheet"],
        position: { width: 560 },
        form: { submitOnChange: true },
        actions: { changeMode: PrimarySheet5e.#changeMode },
      };

      _mode = PrimarySheet5e.MODES.PLAY;

      get isEditMode() {
        return this._mode === PrimarySheet5e.MODES.EDIT;
      }

      static #changeMode() {
        this.render({ mode: this.isEditMode ? PrimarySheet5e.MODES.PLAY : PrimarySheet5e.MODES.EDIT });
      }

      async _prepareContext(options) {
        this._mode = options.mode ?? this._mode;
        return { ...(await super._prepareContext(options)), editable: this.isEditable && this.isEditMode };
      }

      header({ editable }) {
        const toggle = html`<button type="button" class="always-interactive" data-action="changeMode">${editable ? "Play" : "Edit"}</button>`;
        return html`${STYLE}<header class="sheet-header">
          ${editable ? nameField(this.document._source.name) : html`<h1>${this.document.name}</h1>`}
          ${this.isEditable && toggle}</header>`;
      }

      async _onRender(context, options) {
        await super._onRender(context, options);
        wire(this, this.element, firstTab);
      }
    };

  class BaseActorSheet extends withModes(ActorSheetV2, "inventory") {
    markup(context) {
      const { system, _source } = this.actor;
      const score = (key) =>
        context.editable
          ? field(key.toUpperCase(), `system.abilities.${key}.value`, _source.system.abilities[key].value)
          : figure(key.toUpperCase(), system.abilities[key].value);
      const shown = system.abilities && readout(this.actor);
      const details = shown && [ABILITIES.map(score), figure("Speed", shown.speed), figure("AC", shown.ac)];
      const { encumbrance } = system.attributes;
      const bar = encumbrance && html`<div class="encumbrance card">${encumbrance.value} / ${encumbrance.max} lb</div>`;
      const purse = Object.entries(system.currency).map(([coin, count]) =>
        field(coin, `system.currency.${coin}`, count),
      );
      const goods = html`<div class="host-fields">${purse}</div>${inventory(this.actor)}`;
      return html`<div>${this.header(context)}${tabLinks({ details: "Details", inventory: "Inventory" })}
        ${tab("details", html`<div class="host-fields">${details}</div>`)}
        ${tab("inventory", system.isCharacter ? html`<div class="top">${bar}</div>${goods}` : html`${goods}<div class="bottom">${bar}</div>`)}</div>`;
    }
  }

  // It is no ItemSheetV2, so that class's hooks do not fire for it.
  class ItemSheet5e extends withModes(foundry.applications.api.DocumentSheetV2, "details") {
    get item() {
      return this.document;
    }

    markup(context) {
      const concealed = this.item.system.identified === false && !globals.game.user.isGM;
      return html`<div>${this.header(context)}${tabLinks({ description: "Description", ...(!concealed && { details: "Details" }) })}
        ${tab("description", "")}${!concealed && tab("details", itemFields(this.item))}</div>`;
    }

    async _onRender(context, options) {
      await super._onRender(context, options);
      if (this.isEditMode) return;
      const controls = this.element.querySelectorAll(
        ".window-content :is(input, select, button):not(.always-interactive)",
      );
      for (const control of controls) control.disabled = true;
    }
  }

  class CharacterActorSheet extends BaseActorSheet {}
  class NPCActorSheet extends BaseActorSheet {}
  class VehicleActorSheet extends BaseActorSheet {}
  class GroupActorSheet extends BaseActorSheet {}
  class ContainerSheet extends ItemSheet5e {}

  const register = (owner, sheet, types) =>
    foundry.applications.apps.DocumentSheetConfig.registerSheet(owner, "dnd5e", sheet, { types, makeDefault: true });
  register(Actor, CharacterActorSheet, ["character"]);
  register(Actor, NPCActorSheet, ["npc"]);
  register(Actor, VehicleActorSheet, ["vehicle"]);
  register(Actor, GroupActorSheet, ["group"]);
  register(
    Item,
    ItemSheet5e,
    Object.keys(globals.CONFIG.Item.dataModels).filter((type) => type !== "container"),
  );
  register(Item, ContainerSheet, ["container"]);
}
