import { overTarget } from "../card.js";
import { clickInRow, dropOnSheet } from "../sheet-actions.js";

export default {
  gear: { module: "fade-compendiums", packs: ["item-compendium"] },
  kit: {
    names: ["Chain Mail", "Shield", "Sword, Normal", "Bow, Short", "Backpack", "Rope (50' length)"],
    cn: 650,
    ac: 17,
    acOverloaded: 14,
  },
  worn: { "system.equipped": true },
  barIn: '.tab[data-tab="items"]',
  panelIn: ".window-content",
  drop: dropOnSheet,
  remove: clickInRow('[data-action="deleteItem"]'),
  contents: (container) => container.containedItems.map(({ id }) => id),
  isSetDown: (item) => item.isDropped,
  probe: {
    async attack(client, actor, item, use) {
      const type = ["missile", "thrown"].includes(use) ? "missile" : "melee";
      const { formula } = client.game.fade.registry
        .getSystem("toHitSystem")
        .getAttackRoll(actor, item, type, { mod: 0 });
      const { damageFormula } = item.getDamageRoll(type, null, "primary", null, null);
      client.dice.next(10, 3);
      const hit = await new client.Roll(formula).evaluate();
      const damage = await new client.Roll(damageFormula).evaluate();
      return { margin: hit.total - (actor.system.thac0.value - 9), damage: damage.total };
    },
    save: (client, actor) => overTarget(client, () => actor.rollSavingThrow("death", { ctrlKey: true })),
    async check(client, actor, ability) {
      const dataset = { test: "ability", ability, pass: "lte", autosuccess: "1", autofail: "20" };
      const system = client.game.fade.registry.getSystem("abilityCheck");
      return (
        0 - (await overTarget(client, () => system.execute({ actor, event: { ctrlKey: true, target: { dataset } } })))
      );
    },
  },
};
