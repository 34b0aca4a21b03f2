/** The party window, timed from opening a tab until it is drawn and laid out. */
import { inventory } from "./inventories.js";

const PARTY_SIZE = 6;

/** Runs in the page. */
async function timeTabs({ json, parties, size }) {
  // The practice table's own panels would be drawn again with every write.
  document.getElementById("practice-main").style.display = "none";
  await Actor.deleteDocuments(game.actors.map(({ id }) => id));
  const actors = await Actor.createDocuments(Array.from({ length: parties * size }, () => JSON.parse(json)));
  for (let party = 1; party < parties; party++) {
    await game.modules.get("burthen").api.formParty(`Party ${party}`, actors.slice(party * size, (party + 1) * size));
  }
  await new (game.settings.menus.get("burthen.party").type)().render(true);
  await table.quiet();

  let drawn;
  const hook = Hooks.on("renderApplicationV2", ({ id, element }) => {
    if (id !== "burthen-party") return;
    window.sink = element.offsetHeight;
    drawn = performance.now();
  });
  const times = { travel: [], treasure: [], members: [] };
  for (let round = 0; round < 21; round++) {
    for (const tab of Object.keys(times)) {
      const clicked = performance.now();
      document.querySelector(`#burthen-party [data-show="${tab}"]`).click();
      await table.quiet();
      if (!(drawn > clicked)) throw new Error(`The ${tab} tab was not drawn.`);
      times[tab].push(drawn - clicked);
    }
  }
  Hooks.off("renderApplicationV2", hook);
  await foundry.applications.instances.get("burthen-party").close();
  return Object.fromEntries(Object.entries(times).map(([tab, all]) => [tab, all.sort((a, b) => a - b)[10]]));
}

/** The median milliseconds for each tab, in a world of so many parties of six. */
export function timeParties(page, build, parties) {
  const json = JSON.stringify(build.character({ items: inventory(build, 30) }));
  return page.evaluate(timeTabs, { json, parties, size: PARTY_SIZE });
}
