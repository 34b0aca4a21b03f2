import { PROPERTIES } from "../../stand-in/systems/shadowdark/build.js";
import { attackConfig } from "../../stand-in/systems/shadowdark/index.js";
import { rolledCard } from "../card.js";
import { dropOnSheet } from "../sheet-actions.js";

const check = async (client, actor, stat) =>
  (await rolledCard(client, [10], () => actor.system.rollStatCheck(stat, { skipPrompt: true }))).total - 10;

export default {
  gear: { packs: ["gear", "magic-items"] },
  kit: {
    names: ["Chainmail", "Shield", "Longsword", "Shortbow", "Backpack", "Pole"],
    cn: 700,
    ac: 18,
    acOverloaded: 14,
  },
  worn: { "system.equipped": true },
  barIn: ".tab-inventory",
  panelIn: ".tab-details",
  drop: dropOnSheet,
  remove: (_client, _actor, item) => item.delete(),
  settings: ({ version }) => ({
    "shadowdark.systemVersion": version,
    "shadowdark.trackLightSources": false,
  }),
  leaveOut(globals) {
    // The effect panel stores its place on the user when it is first drawn, which is whenever it likes.
    globals.Hooks.once("init", () =>
      Object.assign(globals.game.shadowdark.effectPanel._controller, { _getTopStyle: () => "" }),
    );
    // An item's properties are looked up in the index of the system's own compendium.
    const { fromUuidSync } = globals;
    const names = new Map(Object.entries(PROPERTIES).map(([name, uuid]) => [uuid, name]));
    globals.fromUuidSync = (uuid, ...rest) =>
      uuid?.startsWith("Compendium.shadowdark.properties.")
        ? { name: names.get(uuid) ?? uuid }
        : fromUuidSync(uuid, ...rest);
  },
  notRun: ["the light tracker"],
  probe: {
    async attack(client, actor, item, use) {
      await rolledCard(client, [10, 3], () => actor.system.rollAttack(item.uuid, attackConfig(use)));
      // The damage is added to the card once it is posted.
      const [hit, damage] = client.game.messages.contents.at(-1).rolls;
      return { margin: hit.total - 10, damage: damage.total };
    },
    save: (client, actor) => check(client, actor, "con"),
    check,
  },
};
