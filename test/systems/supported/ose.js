import { hostForm, opened } from "../../stand-in/systems/forms.js";
import { overTarget, rolledCard } from "../card.js";
import { clickInRow, dropOnSheet, sayYes } from "../sheet-actions.js";

/** The class of the Tweaks form is reached only through the sheet's header. */
async function openTweaks(client, actor) {
  const sheet = await opened(actor.sheet);
  const drawn = new Promise((resolve) => client.Hooks.once("renderOseEntityTweaks", resolve));
  sheet.element[0].querySelector(".configure-actor").click();
  return drawn;
}

export default {
  gear: {
    module: "classicfantasycompendium",
    packs: ["equipment-armour", "equipment-weapons", "equipment-adventuring-gear"],
  },
  kit: { names: ["Chainmail", "Shield", "Sword", "Short bow", "Backpack", "Rope"], cn: 660, ac: 17, acOverloaded: 14 },
  worn: { "system.equipped": true },
  barIn: '.tab[data-tab="inventory"] > .resizable',
  panelIn: "form",
  drop: dropOnSheet,
  remove: (client, actor, item) => sayYes(client, () => clickInRow(".item-delete")(client, actor, item)),
  // The sheet shows the first of these, and frees the second when the container is deleted.
  contents: ({ system }) => [...new Set([...system.contents.map(({ id }) => id), ...system.itemIds])],
  settings: () => ({ "ose.hasPromptedDefaultOSETokenRing": true }),
  probe: {
    async attack(client, actor, item, use) {
      const type = ["missile", "thrown"].includes(use) ? "missile" : "melee";
      const { number, secondTotal } = await rolledCard(client, [10, 3], () =>
        actor.rollAttack({ item: item._source, actor, roll: { target: null } }, { type, skipDialog: true }),
      );
      const hits = number(/Hits AC (-?\d+)/);
      return { margin: client.game.settings.get("ose", "ascendingAC") ? hits - 10 : 9 - hits, damage: secondTotal };
    },
    save: (client, actor) => overTarget(client, () => actor.rollSave("death", { fastForward: true })),
    check: async (client, actor, ability) =>
      0 - (await overTarget(client, () => actor.rollCheck(ability, { fastForward: true }))),
    forms: (client, actor) => [
      hostForm("sheet", () => actor.sheet),
      { ...hostForm("Tweaks"), open: () => openTweaks(client, actor) },
    ],
  },
};
