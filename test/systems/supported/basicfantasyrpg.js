import { opened, rootOf } from "../../stand-in/systems/forms.js";
import { rolledCard } from "../card.js";
import { clickInRow, dropOnSheet } from "../sheet-actions.js";

/** Every roll on this system is a click on the sheet. */
async function click(client, actor, selector, face = 10) {
  const sheet = await opened(actor.sheet);
  const card = await rolledCard(client, [face], () => rootOf(sheet).querySelector(selector).click());
  await sheet.close({ submit: false });
  return card;
}

async function overTarget(client, actor, path) {
  const { total, number } = await click(client, actor, `[for="${path}"]`);
  return total - number(/target number (\d+)/);
}

export default {
  gear: { module: "basicfantasyrpg-corerules-en", packs: ["weapons-and-equipment"] },
  kit: {
    names: ["Chain Mail", "Shield", "Longsword", "Shortbow", "Backpack", "Rope, Hemp (50 ft.)"],
    cn: 560.5,
    ac: 13,
    acOverloaded: 10,
  },
  barIn: '.tab[data-tab="items"]',
  panelIn: "form",
  drop: dropOnSheet,
  remove: clickInRow(".item-delete"),
  probe: {
    async attack(client, actor, item, use) {
      const row = `.combat [data-item-id="${item.id}"]`;
      const kind = ["missile", "thrown"].includes(use) ? "ranged" : "melee";
      const hit = await click(client, actor, `${row} [data-attack="${kind}"]`);
      const damage = await click(client, actor, `${row} [data-roll-type="damage"]`, 3);
      return { margin: hit.total - 11, damage: damage.total };
    },
    save: (client, actor) => overTarget(client, actor, "system.saves.death.value"),
    check: (client, actor, ability) => overTarget(client, actor, `system.abilities.${ability}.value`),
  },
};
