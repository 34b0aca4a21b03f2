import { ABILITY } from "../../stand-in/systems/dcc/index.js";
import { opened, rootOf } from "../../stand-in/systems/forms.js";
import { rolledCard } from "../card.js";

const over = async (client, roll) => (await rolledCard(client, [10], roll)).total - 10;

export default {
  kit: {
    names: ["Chain Mail", "Shield", "Sword", "Short Bow", "Backpack", "Rope"],
    cn: 650,
    ac: 18,
    acOverloaded: 15,
    armourSlows: 5,
  },
  barIn: '[data-tab="equipment"]',
  panelIn: "section.tab",
  async drop(_client, actor, item, onto) {
    const root = rootOf(await opened(actor.sheet));
    const target = onto ? root.querySelector(`[data-container-id="${onto.id}"]`) : root;
    return actor.sheet._onDrop({ target, dataTransfer: { getData: () => JSON.stringify(item.toDragData()) } });
  },
  // Its sheet deletes a container together with what is in it. The sidebar and macros leave that loose.
  remove: (_client, _actor, item) => item.delete(),
  contents: (container) => container.contents.map(({ id }) => id),
  probe: {
    async attack(client, actor, item, use) {
      const roll = () => actor.rollWeaponAttack(item.id, { thrown: use === "thrown" });
      const { total, secondTotal } = await rolledCard(client, [10, 3], roll);
      return { margin: total - 10, damage: secondTotal };
    },
    save: (client, actor) => over(client, () => actor.rollSavingThrow("frt")),
    check: (client, actor, ability) => over(client, () => actor.rollAbilityCheck(ABILITY[ability] ?? ability)),
  },
};
