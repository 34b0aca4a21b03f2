/** The ledger and Lighten, timed from an edit's hook until both are drawn and laid out. */
import { inventory } from "./inventories.js";

/** Runs in the page. Each round changes something that does not weigh, and then the load. */
async function timeEdits({ id, rounds, withLighten }) {
  const actor = game.actors.get(id);
  const millstone = actor.items.getName("Millstone");
  if (withLighten) document.querySelector('.burthen-ledger [data-action="lighten"]').click();
  await table.quiet();

  let hooked, drawn, redraws;
  const { callAll } = Hooks;
  Hooks.callAll = (name, ...rest) => {
    if (name === "updateItem") hooked = performance.now();
    if (name === "renderApplicationV2" && rest[0].id.startsWith("burthen-")) {
      redraws++;
      window.sink = rest[0].element.offsetHeight;
      drawn = performance.now();
    }
    return callAll.call(Hooks, name, ...rest);
  };
  const [times, idle] = [[], []];
  for (let round = 1; round <= rounds; round++) {
    redraws = 0;
    await actor.update({ "flags.world.hitPoints": round });
    await table.quiet();
    idle.push(redraws);
    const load = 1 + (round % 2);
    await millstone.update({ "flags.burthen": { cn: 100 * load, burthen: load } });
    await table.quiet();
    if (drawn < hooked) throw new Error("A change of load was not drawn.");
    times.push(drawn - hooked);
  }
  Hooks.callAll = callAll;
  return { times, redraws: idle.reduce((all, count) => all + count) };
}

/** For a character of `count` items: the milliseconds of each change of load, and the redraws for other edits. */
export async function timeLedger(page, build, count, rounds) {
  const source = build.character({ items: [...inventory(build, count - 1), build.item({ name: "Millstone" })] });
  const id = await page.evaluate(async (json) => {
    // The practice table's own panels would be drawn again with every edit.
    document.getElementById("practice-main").style.display = "none";
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    const actor = await Actor.create(JSON.parse(json));
    await actor.sheet.render(true);
    await table.quiet();
    document.querySelector(".burthen-sheet-bar").click();
    await actor.sheet.close();
    await table.quiet();
    return actor.id;
  }, JSON.stringify(source));
  const alone = await page.evaluate(timeEdits, { id, rounds, withLighten: false });
  return { alone, withLighten: await page.evaluate(timeEdits, { id, rounds, withLighten: true }) };
}
