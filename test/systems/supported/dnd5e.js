import { rolledCard } from "../card.js";
import { dropOnSheet, sayYes } from "../sheet-actions.js";

const NO_DIALOG = { configure: false };

const overTen = async (client, roll) => (await rolledCard(client, [10], roll)).total - 10;

export default {
  gear: { packs: ["items"] },
  kit: {
    names: ["Scale Mail", "Shield", "Longsword", "Shortbow", "Backpack", "Hempen Rope (50 ft.)"],
    cn: 710,
    ac: 18,
    acOverloaded: 15,
  },
  worn: { "system.equipped": true },
  barIn: '.tab[data-tab="inventory"]',
  panelIn: '.tab[data-tab="details"]',
  drop(client, actor, item, onto) {
    const move = { type: "drop", dataTransfer: { dropEffect: "move" } };
    return onto ? onto.sheet._onDropItem(move, item.toDragData()) : dropOnSheet(client, actor, item);
  },
  remove: (client, _actor, item) => sayYes(client, () => item.deleteDialog()),
  contents: ({ system }) => system.contents.map(({ id }) => id),
  settings: ({ version }) => ({ "dnd5e.systemMigrationVersion": version }),
  notRun: ["the calendar", "spell lists"],
  leaveOut({ dnd5e: { config, dataModels } }) {
    config.calendar.application = null;
    dataModels.calendar.CalendarData5e.onUpdateWorldTime = () => {};
    config.SPELL_LISTS = [];
  },
  probe: {
    async attack(client, _actor, item, use) {
      const [activity] = item.system.activities.getByType("attack");
      const config = { attackMode: use === "thrown" ? "thrown" : "oneHanded" };
      const margin = await overTen(client, () => activity.rollAttack(config, NO_DIALOG));
      const { total } = await rolledCard(client, [3], () => activity.rollDamage(config, NO_DIALOG));
      return { margin, damage: total };
    },
    save: (client, actor) => overTen(client, () => actor.rollSavingThrow({ ability: "con" }, NO_DIALOG)),
    check: (client, actor, ability) => overTen(client, () => actor.rollAbilityCheck({ ability }, NO_DIALOG)),
  },
};
