/** Opens the ledger from the actor's sheet: by the load bar or, where there is none, the header. */
export async function openLedger({ gm, settled }, actor, client = gm) {
  const { document, game } = client;
  await settled(game.actors.get(actor.id).sheet.render(true));
  const opener =
    document.querySelector(".burthen-sheet-bar") ?? document.querySelector('[data-action="burthenLedger"]');
  await settled(opener.click());
  const press = (selector) => settled(document.querySelector(selector).click());
  const tiles = () => [...document.querySelectorAll(".burthen-ledger [data-key][aria-haspopup]")];
  return {
    press,
    speeds: () => document.querySelector(".burthen-rates").textContent,
    /** Opens the menu of the first thing that has this name or id, and makes a choice in it. */
    async choose(thing, does) {
      const isIt = (tile) => tile.dataset.key === thing || tile.querySelector(".burthen-called").textContent === thing;
      await settled(tiles().find(isIt).click());
      await press(`[data-does="${does}"]`);
    },
    /** Drops an item on the person, the ground or the container with this id. */
    drop(item, spot) {
      const dataTransfer = { getData: () => JSON.stringify(item.toDragData()) };
      const event = Object.assign(new client.Event("drop", { bubbles: true }), { dataTransfer });
      return settled(document.querySelector(`.burthen-ledger [data-spot="${spot}"]`).dispatchEvent(event));
    },
    /** Takes the first plan that Lighten offers, or with 1 the other. */
    async lighten(plan = 0) {
      await press('[data-action="lighten"]');
      await press(`[data-plan="${plan}"]`);
    },
  };
}
