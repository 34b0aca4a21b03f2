import { screenOf } from "../../harness/road.js";
import { openLedger } from "./ledger.js";
import { play, TABLES } from "./play.js";

/** The others have no equipped state. */
export const EQUIPPING = TABLES.filter(({ model }) => !["basicfantasyrpg", "unknown"].includes(model.id));

/** A character with these items, and with the ledger open. */
export async function outfit(table, items, ruleset = "bez") {
  const game = await play(table, ruleset);
  const { gm, world, settled, probe } = game;
  const hero = await game.create(game.build.character({ name: "Hero", str: 13, dex: 10, con: 10, items }));
  const things = () => gm.buttons.belongingsOf(hero).things.filter(({ purse }) => !purse);
  const item = (name) => hero.items.getName(name);
  const ledger = await openLedger(game, hero);
  const screen = screenOf(Object.assign(world, { settle: settled }));

  function describe({ name, count, containerId, dropped, equipped, keep }) {
    const container = hero.items.get(containerId)?.name;
    const states = [container && `in ${container}`, dropped && "down", equipped && "worn", keep && "kept"];
    return [count.equals(1) ? name : `${count} ${name}`, ...states.filter(Boolean)].join(", ");
  }

  return {
    ...game,
    hero,
    item,
    things,
    ledger,
    screen,
    ac: () => probe.ac(hero),
    /** Each stack as "5 Rations, in Backpack, down". */
    gear: () => things().map(describe).sort(),
    setDown: (name) => settled(gm.api.setDown(item(name))),
    pickUp: (name) => settled(gm.api.pickUp(item(name))),
    /** Moves part of a stack as Pack and Lighten do, and gives the item that the part is now. */
    async split(name, units, to) {
      const { id, units: had } = things().find((thing) => thing.name === name);
      const before = hero.items.map((old) => old.id);
      const transfer = { from: { actor: hero.uuid, id, name, units, had }, to: { actor: hero.uuid, ...to } };
      await settled(gm.buttons.makeMove(() => ({ transfers: [transfer] })));
      return hero.items.find((made) => !before.includes(made.id));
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
