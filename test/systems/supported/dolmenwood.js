import { ABILITY } from "../../stand-in/systems/dolmenwood/index.js";
import { opened, rootOf } from "../../stand-in/systems/forms.js";
import { sayYes } from "../sheet-actions.js";

/** Every roll is a click on the sheet, and then on the menus that follow one another. Gives the card. */
async function clicked(client, actor, faces, ...controls) {
  const sheet = rootOf(await opened(actor.sheet));
  const posted = new Promise((resolve) => client.Hooks.once("createChatMessage", resolve));
  client.dice.next(...faces);
  for (const selector of controls) {
    sheet.querySelector(selector)?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  const card = Object.assign(client.document.createElement("div"), { innerHTML: (await posted).content });
  const [total, damage] = [...card.querySelectorAll(".roll-result")].map(({ textContent }) => Number(textContent));
  return { total, damage, target: Number(/\d+/.exec(card.querySelector(".roll-target")?.textContent)) };
}

async function overTarget(...roll) {
  const { total, target } = await clicked(...roll);
  return total - target;
}

export default {
  kit: {
    names: ["Chain mail", "Shield", "Sword", "Short bow", "Backpack", "Rope (50 ft)"],
    cn: 650,
    ac: 17,
    acOverloaded: 14,
  },
  worn: { "system.equipped": true },
  barIn: '[data-tab="inventory"]',
  panelIn: ".item-body",
  async drop(_client, actor, item, onto) {
    const list = onto ? `[data-container-id="${onto.id}"]` : '[data-item-list="stowed"]';
    const target = rootOf(await opened(actor.sheet)).querySelector(list);
    return actor.sheet._onDrop({ target, dataTransfer: { getData: () => JSON.stringify(item.toDragData()) } });
  },
  async remove(client, actor, item) {
    const bin = rootOf(await opened(actor.sheet)).querySelector(
      `[data-action="deleteItem"][data-item-id="${item.id}"]`,
    );
    return sayYes(client, () => bin.click());
  },
  contents: ({ id, actor }) =>
    actor.items.filter(({ system }) => !system.equipped && system.containerId === id).map((item) => item.id),
  settings: () => ({
    "dolmenwood.showCalendar": false,
    "dolmenwood.showDungeonTracker": false,
    "dolmenwood.showWelcomeDialog": false,
  }),
  notRun: ["the calendar", "the dungeon tracker"],
  probe: {
    async attack(client, actor, item, use) {
      const start = ["missile", "thrown"].includes(use)
        ? [".combat .fa-bow-arrow.rollable", '[data-range-mod="0"]']
        : [".fa-swords.rollable", ".weapon-menu-item"];
      const { total, damage } = await clicked(
        client,
        actor,
        [10, 3],
        ...start,
        `[data-weapon-id="${item.id}"]`,
        ".roll-btn",
      );
      return { margin: total - 10, damage };
    },
    save: (client, actor) => overTarget(client, actor, [10], '.save-roll[data-save="doom"]', ".roll-btn"),
    check: (client, actor, ability) =>
      overTarget(client, actor, [4], `.ability-roll[data-ability="${ABILITY[ability]}"]`),
  },
};
