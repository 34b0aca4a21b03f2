import { ABILITY } from "../../stand-in/systems/dcc/index.js";
import { opened, rootOf } from "../../stand-in/systems/forms.js";
import { rolledCard } from "../card.js";
import { dropOnSheet } from "../sheet-actions.js";

const over = async (client, roll) => (await rolledCard(client, [10], roll)).total - 10;

export default {
  kit: {
    names: ["Chain mail", "Shield", "Sword", "Short bow", "Backpack", "Rope (50 ft)"],
    cn: 650,
    ac: 18,
    acOverloaded: 15,
    speed: 26.25,
    speedOverloaded: 25,
  },
  barIn: '[data-tab="equipment"]',
  panelIn: "section.tab",
  async drop(client, actor, item, onto) {
    if (!onto) return dropOnSheet(client, actor, item);
    const target = rootOf(await opened(actor.sheet)).querySelector(`[data-container-id="${onto.id}"]`);
    return actor.sheet._onDrop({ target, dataTransfer: { getData: () => JSON.stringify(item.toDragData()) } });
  },
  // Its sheet deletes a container together with what is in it. The sidebar and macros leave that loose.
  remove: (_client, _actor, item) => item.delete(),
  contents: (container) => container.contents.map(({ id }) => id),
  settings: () => ({ "dcc.showWelcomeDialog": false, "dcc.automateDamageFumblesCrits": true }),
  leaveOut({ CONFIG, game }) {
    CONFIG.Dice.fulfillment = {};
    game.settings.register("core", "notesDisplayToggle", { default: false });
  },
  probe: {
    async attack(client, actor, item, use) {
      const roll = () => actor.rollWeaponAttack(item.id, { thrown: use === "thrown" });
      const [hit, damage] = (await rolledCard(client, [10, 3], roll)).rolls;
      return { margin: hit.total - 10, damage: damage.total };
    },
    save: (client, actor) => over(client, () => actor.rollSavingThrow("frt")),
    async check(client, actor, ability) {
      const asked = client.Hooks.on("renderRollModifierDialog", (dialog) => void dialog.submit());
      const margin = await over(client, () => actor.rollAbilityCheck(ABILITY[ability]));
      client.Hooks.off("renderRollModifierDialog", asked);
      return margin;
    },
  },
};
