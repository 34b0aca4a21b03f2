import { screenOf } from "../../harness/road.js";
import { openLedger } from "./ledger.js";
import { play, TABLES } from "./play.js";

/** The others have no equipped state. */
export const EQUIPPING = TABLES.filter(({ model }) => !["basicfantasyrpg", "unknown"].includes(model.id));

/** A stack as its system has stored it, such as "5 Rations, in Backpack, down". */
function describe({ name, actor, _source: { system, flags } }) {
  const { packed, dropped, keep } = flags.burthen ?? {};
  const count = Number(system.quantity?.value ?? system.quantity ?? system.count ?? 1);
  const container = actor.items.get(system.containerId || system.container || packed)?.name;
  const isDown = dropped || system.isDropped || system.stashed;
  const isWorn = system.equipped || system.attributes?.worn?.value;
  const states = [container && `in ${container}`, isDown && "down", isWorn && "worn", keep && "kept"];
  return [count > 1 ? `${count} ${name}` : name, ...states.filter(Boolean)].join(", ");
}

/** A character with these items, and with the ledger open. */
export async function outfit(table, items, ruleset = "bez") {
  const game = await play(table, ruleset);
  const { gm, world, settled, probe } = game;
  const hero = await game.create(game.build.character({ name: "Hero", str: 13, dex: 10, con: 10, items }));
  const item = (name) => hero.items.getName(name);
  const ledger = await openLedger(game, hero);
  const screen = screenOf(Object.assign(world, { settle: settled }));

  return {
    ...game,
    hero,
    item,
    ledger,
    screen,
    ac: () => probe.ac(hero),
    gear: (actor = hero) =>
      gm.api
        .assess(actor)
        .lines.flatMap(({ itemId }) => actor.items.get(itemId) ?? [])
        .map(describe)
        .sort(),
    setDown: (name) => settled(gm.api.setDown(item(name))),
    pickUp: (name) => settled(gm.api.pickUp(item(name))),
    /** Moves part of a stack into the first container, and gives the item that the part is now. */
    async packPart(name, units) {
      const before = hero.items.map(({ id }) => id);
      await ledger.choose(name, "movePart");
      await screen.answer({ units: String(units), where: "spot1" }, "Move");
      return hero.items.find(({ id }) => !before.includes(id));
    },
    async recoverAll() {
      await screen.open();
      await screen.press("Recover all");
    },
    /** What a thing's menu offers. */
    async offers(name) {
      await settled(gm.document.querySelector(`[aria-haspopup][data-key="${item(name).id}"]`).click());
      return [...screen.all(".burthen-menu").at(-1).querySelectorAll("[data-does]")].map(({ dataset }) => dataset.does);
    },
  };
}
