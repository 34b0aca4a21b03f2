/** Opens the ledger from the actor's sheet: by the load bar or, where there is none, the header. */
export async function openLedger({ gm, settled }, actor, client = gm) {
  const { document, game } = client;
  await settled(game.actors.get(actor.id).sheet.render(true));
  const opener =
    document.querySelector(".burthen-sheet-bar") ?? document.querySelector('[data-action="burthenLedger"]');
  await settled(opener.click());
  return {
    speeds: () => /Walks .*/.exec(document.body.textContent)[0],
    press: (selector) => settled(document.querySelector(selector).click()),
  };
}
