// A system that Burthen has never heard of. Its data is free-form; the builders use one invented layout.
import { hostForm } from "../forms.js";
import { field, html, itemList, nameField, STYLE, wire } from "../markup.js";
import { sampleFor } from "../sample.js";
import { actorSource, builders, itemSource } from "../sources.js";

const gear = (given) => itemSource(given, "gear", { count: given.quantity, pounds: given.cn / 10 });

export const build = builders({
  character: ({ str = 10, dex = 10, con = 10, wis = 10, level, speed, coins, ...given }) =>
    actorSource(
      given,
      "character",
      {
        stats: { strength: str, dexterity: dex, constitution: con, willpower: wis },
        level,
        speed,
        armour: 13,
        purse: coins,
      },
      given.items,
    ),
  npc: (given) => actorSource(given, "npc", { speed: given.speed, armour: 12 }, given.items, { linked: false }),
  item: gear,
  container: gear,
  armour: gear,
  weapon: gear,
  spell: (given) => itemSource(given, "spell", { level: given.level, held: given.held }),
});

function install({ Hooks, foundry }) {
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  const plain = (Base) =>
    class PlainSheet extends Base {
      static DEFAULT_OPTIONS = { classes: ["host-sheet"], position: { width: 520 }, form: { submitOnChange: true } };

      markup() {
        const { name, system, items } = this.document;
        const numbers = Object.entries(foundry.utils.flattenObject(system)).filter(
          ([, value]) => typeof value === "number",
        );
        return html`<div>${STYLE}${nameField(name)}
          <div class="host-fields">${numbers.map(([path, value]) => field(path.split(".").at(-1), `system.${path}`, value))}</div>
          ${items && itemList(items, (item) => item.system.count)}</div>`;
      }

      async _onRender(context, options) {
        await super._onRender(context, options);
        wire(this, this.element);
      }
    };
  Hooks.once("init", () => {
    foundry.documents.collections.Actors.registerSheet("unknown", plain(ActorSheetV2), { makeDefault: true });
    foundry.documents.collections.Items.registerSheet("unknown", plain(ItemSheetV2), { makeDefault: true });
  });
}

const first = build.character({
  name: "Maud Tarrow",
  str: 12,
  dex: 14,
  con: 15,
  speed: 30,
  coins: 120,
  items: [build.armour(), build.weapon()],
});

export default {
  id: "unknown",
  version: "1.0.0",
  title: "An unknown system",
  generations: [13, 14],
  grid: { distance: 5, units: "ft" },
  template: { Actor: { character: {}, npc: {} }, Item: { gear: {}, spell: {} } },
  install,
  build,
  quietSettings: {},
  sample: sampleFor(build, first, 30),
  readout: ({ system }) => ({ speed: String(system.speed ?? "–"), ac: String(system.armour ?? "–") }),
  looksLike: ({ system }) => Boolean(system?.stats || typeof system?.armour === "number"),
  probe: {
    speed: (actor) => actor.system.speed,
    run: () => null,
    ac: (actor) => actor.system.armour,
    attack: async () => ({ margin: null, damage: null }),
    save: async () => null,
    check: async () => null,
    rollInitiative: (_client, combat) =>
      combat.rollInitiative(
        combat.combatants.map(({ id }) => id),
        { formula: "1d20" },
      ),
    initiativeModes: { individual: {} },
    forms: (_client, actor) => [hostForm("sheet", () => actor.sheet)],
  },
};
