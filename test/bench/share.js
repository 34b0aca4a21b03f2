/** Share the load, timed in its window: from a changed field until the new plan is drawn. */

const TREASURE = ["Gem", "Silver Pieces", "Gold Pieces", "Necklace", "Bracelet", "Goblet", "Idol", "Tapestry"];

const range = (count) => Array.from({ length: count }, (_unused, index) => index);

/** Of many weights and values, so that choosing between them takes a search. */
const treasure = ({ item }, count, heavy) =>
  range(count).map((index) => {
    const source = item({
      name: TREASURE[index % TREASURE.length],
      cn: 1 + (index % 7) + (index % TREASURE.length > 4 ? heavy * (index % 11) : 0),
      quantity: 1 + (index % 5),
    });
    const gold = 1 + ((index * 37) % 200);
    // Only dnd5e's weights have units.
    Object.assign(
      source.system,
      source.system.weight.units ? { price: { value: gold, denomination: "gp" } } : { cost: gold },
    );
    return source;
  });

const partyOf = (build, stacksOf) =>
  range(8).map((member) =>
    build.character({
      name: `Bearer ${member}`,
      str: 9 + member,
      speed: member % 3 ? 40 : 30,
      items: [build.container({ name: "Backpack" }), build.container({ name: "Large Sack" }), ...stacksOf(member)],
    }),
  );

const PILE = { "item-piles": { data: { enabled: true } } };

/** Each has a party of 8 and 400 stacks. */
export const SHARES = {
  "the members' own treasure": (build) => ({
    actors: partyOf(build, (member) => treasure(build, member < 2 ? 140 : 20, 0)),
    fields: { own: "on" },
  }),
  "a hoard that is too heavy": (build) => ({
    actors: [
      ...partyOf(build, () => []),
      build.character({ name: "Hoard", items: treasure(build, 400, 20), flags: PILE }),
    ],
    fields: { holder: "Hoard" },
  }),
};

/** Runs in the page. The first time is for things that have never been planned. */
async function timeChanges(fields) {
  const share = foundry.applications.instances.get("burthen-share");

  async function timeChange(name, value) {
    const field = share.element.querySelector(`[name=${name}]`);
    Object.assign(field, { value, checked: true });
    const drawn = new Promise((resolve) => Hooks.once("renderShareWindow", resolve));
    const start = performance.now();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn;
    const time = performance.now() - start;
    await table.quiet();
    return time;
  }

  const [[name, value]] = Object.entries(fields);
  const times = [await timeChange(name, game.actors.getName(value)?.uuid ?? value)];
  for (let round = 1; round < 9; round++) times.push(await timeChange("coins-gp", String(round * 250)));
  await share.close();
  return times;
}

/** The milliseconds of nine plans. It replaces the actors of the page's world. */
export async function timeShares(page, { actors, fields }) {
  await page.evaluate(async (json) => {
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await Actor.createDocuments(JSON.parse(json));
    await table.quiet();
  }, JSON.stringify(actors));
  await page.locator("#scene-controls button").click();
  await page.getByRole("tab", { name: "Treasure" }).click();
  await page.getByRole("button", { name: "Share the load" }).click();
  await page.evaluate(() =>
    table
      .quiet()
      .then(() => foundry.applications.instances.get("burthen-party").close())
      .then(Boolean),
  );
  return page.evaluate(timeChanges, fields);
}
