import { rollCard } from "../cards.js";
import { field, figure, html, input, itemList, nameField, STYLE, tabLinks, wire } from "../markup.js";

const TEXT = { dtype: "String" };

function carriedPounds({ items, system }) {
  const stacks = items
    .filter((item) => item.system.weight)
    .map(({ system }) => [system.weight.value, system.quantity?.value ?? 1]);
  const coins = Object.values(system.money).reduce((sum, { value }) => sum + value, 0);
  const pounds = ([weight, count]) =>
    weight === "*" ? Math.floor(count / 20) : (Number.parseFloat(weight) || 0) * count;
  return Math.floor([...stacks, ["*", coins]].reduce((sum, stack) => sum + pounds(stack), 0));
}

const rollable = (label, name, value, formula, target) =>
  html`<div class="ability form-group"><label class="rollable" for="${name}" data-roll="${formula}" data-label="${label}"
    data-target-number="${target}"><span>${label}</span></label>${input(name, value)}</div>`;

const weaponButtons = ({ system }) =>
  html`<a class="rollable" data-roll-type="weapon" data-attack="melee">Melee</a>
    <a class="rollable" data-roll-type="weapon" data-attack="ranged">Ranged</a>
    <a class="rollable" data-roll-type="damage" data-roll="${system.damage.value}">Damage</a>`;

export function registerSheets(globals) {
  const { Roll, foundry } = globals;
  const { ActorSheet, ItemSheet } = foundry.appv1.sheets;
  const stored = ({ system }, label, key, options) =>
    field(label, `system.${key}.value`, foundry.utils.getProperty(system, `${key}.value`), options);

  async function post(roll, title, target) {
    const { total } = await roll.evaluate();
    await globals.ChatMessage.create({ content: rollCard({ title, total, margin: total - target }) });
  }

  class BasicFantasyRPGActorSheet extends ActorSheet {
    static get defaultOptions() {
      return { ...super.defaultOptions, classes: ["basicfantasyrpg", "sheet", "actor"], width: 600, height: 600 };
    }

    /** Foundry 13 has neither of these members, so the sheet of an actor with any effect fails to open. */
    getData() {
      return { effects: this.actor.effects.map((effect) => [effect._getSourceName(), effect.data.disabled]) };
    }

    markup() {
      const { actor } = this;
      const { abilities = {}, saves, level, money } = actor.system;
      const isCharacter = actor.type === "character";
      const checkTarget = isCharacter && Math.floor(17 - level.value / 2 + (level.value % 2));
      const checks = Object.entries(abilities).map(([key, { value, bonus }]) =>
        rollable(
          key.toUpperCase(),
          `system.abilities.${key}.value`,
          value,
          `d20${bonus < 0 ? "" : "+"}${bonus}`,
          checkTarget,
        ),
      );
      // A save's row has the class "ability" too.
      const saveRows = Object.entries(saves).map(([key, { value }]) =>
        rollable(`Save: ${key}`, `system.saves.${key}.value`, value, "d20", value),
      );
      const gear = actor.items.filter((item) => item.system.weight);
      return html`<form class="host-sheet">${STYLE}<header class="sheet-header"><div class="header-fields">${nameField(actor.name)}</div></header>
        ${tabLinks({ combat: "Combat", ...(isCharacter && { items: "Equipment" }) })}
        <section class="sheet-body"><div class="tab combat" data-group="primary" data-tab="combat">
          <div class="host-fields">${stored(actor, "AC", "armorClass")}${stored(actor, "Attack bonus", "attackBonus", { disabled: !isCharacter })}
            ${stored(actor, "Movement", "move", TEXT)}${stored(actor, "Initiative", "initBonus")}${stored(actor, "Hit points", "hitPoints")}</div>
          <div class="host-fields">${checks}</div><div class="host-fields">${saveRows}</div>
          ${itemList(
            actor.items.filter((item) => item.type === "weapon"),
            weaponButtons,
          )}</div>
          ${
            isCharacter &&
            html`<div class="tab items" data-group="primary" data-tab="items"><div class="host-fields">
              ${Object.keys(money).map((coin) => stored(actor, coin, `money.${coin}`))}${figure("Carried", `${carriedPounds(actor)} lb`)}</div>
              ${itemList(gear, ({ system }) => `${system.quantity?.value ?? 1} × ${system.weight.value || 0} lb`)}</div>`
          }</section></form>`;
    }

    activateListeners(element) {
      super.activateListeners(element);
      wire(this, element[0], "items");
      if (!this.isEditable) return;
      const onRoll = this._onRoll.bind(this);
      for (const control of element[0].querySelectorAll(".rollable")) control.addEventListener("click", onRoll);
    }

    async _onRoll(event) {
      event.preventDefault();
      const { dataset } = event.currentTarget;
      if (dataset.rollType === "weapon") {
        const weapon = this.actor.items.get(event.currentTarget.closest(".item").dataset.itemId);
        const ability =
          this.actor.type === "character" ? { melee: "+@str.bonus", ranged: "+@dex.bonus" }[dataset.attack] : "";
        const roll = new Roll(`d20+@ab${ability ?? ""}+${weapon.system.bonusAb.value}`, this.actor.getRollData());
        post(roll, weapon.name, 11);
        return roll;
      }
      const roll = new Roll(dataset.roll, this.actor.getRollData());
      await post(roll, dataset.label ?? "Damage", dataset.targetNumber ?? 0);
      return roll;
    }
  }

  class BasicFantasyRPGItemSheet extends ItemSheet {
    markup() {
      const { item } = this;
      return html`<form class="host-sheet">${STYLE}<header class="sheet-header"><div class="header-fields">${nameField(item.name)}
        <div class="host-fields">${item.system.quantity && stored(item, "Quantity", "quantity")}
        ${item.system.weight && stored(item, "Weight", "weight", item.type === "armor" ? {} : TEXT)}</div></div></header></form>`;
    }
  }

  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet("basicfantasyrpg", BasicFantasyRPGActorSheet, { makeDefault: true });
  Items.registerSheet("basicfantasyrpg", BasicFantasyRPGItemSheet, { makeDefault: true });
}
