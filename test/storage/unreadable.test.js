import { expect, it } from "vitest";
import { openMenu } from "../harness/menus.js";
import { playing } from "../harness/party.js";

const told = (world, words) => world.gm.notifications.filter(({ message }) => message.includes(words));
const stored = (world, key) => world.gm.game.settings.get("burthen", key);

it("a ruleset that this release does not know changes nobody, and the GM is told", async () => {
  const before = await playing("bez");
  const { id } = await before.character({ items: [before.stone(450)] });
  const world = await playing("slots-of-2030", { saved: before.save() });
  expect([world.takeWrites(), world.speedOf(world.gm.game.actors.get(id))]).toEqual([[], 30]);
  expect(told(world, "slots-of-2030")).toHaveLength(1);
});

it("one bad row in a name list of 500 is shown and kept, and the other 499 work", async () => {
  const rules = Array.from({ length: 499 }, (_, index) => ({
    name: `Zz${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}o`,
    kind: "gear",
    cn: "450",
  }));
  const bad = { name: "Anvil", kind: "smithy" };
  const world = await playing("bez", { settings: { "burthen.names": { format: 1, rules: [bad, ...rules] } } });
  const hero = await world.character({ items: [world.build.item({ name: rules[498].name, cn: 1 })] });
  expect([world.gm.api.assess(hero).load, told(world, "1 row of").length]).toEqual([450, 1]);

  const window = await openMenu(world, "review");
  await world.settle(window.element.querySelector("#burthen-review-names").click());
  expect(window.element.querySelector(".burthen-notice").textContent).toContain("smithy");
  world.takeWrites();
  await world.settle(window.element.querySelector('[type="submit"]').click());
  const saved = stored(world, "names").rules;
  expect([world.takeWrites("Setting").length, saved.pop()]).toEqual([1, bad]);
  expect(saved.map(({ name }) => name)).toEqual(rules.map(({ name }) => name));
});

it("a damaged field of a setting leaves the others working, and a save keeps a copy", async () => {
  const party = { format: 1, added: "everybody", marching: true };
  const world = await playing("onus", { settings: { "burthen.party": party } });
  expect([world.takeWrites(), told(world, "is damaged").length]).toEqual([[], 1]);
  await world.settle(world.gm.api.setMarching(false));
  expect(stored(world, "party")).toMatchObject({ parties: [{ marching: false }], damaged: JSON.stringify(party) });
});

it("a carrier with damaged limits keeps them, and the GM is told", async () => {
  const world = await playing("bez");
  const mule = await world.npc({ flags: { burthen: { carrier: { full: "lots" } } } });
  expect([mule.flags.burthen.carrier, told(world, "limits are damaged").length]).toEqual([{ full: "lots" }, 1]);
});

it("a card with a damaged flag is a plain message", async () => {
  const world = await playing("bez");
  const content = '<div class="burthen-card"><div class="burthen-card-row">Heavy</div></div>';
  for (const card of ["three", { rows: null }, { rows: [], march: {} }]) {
    await world.settle(world.gm.ChatMessage.create({ content, flags: { burthen: { card } } }));
  }
  const cards = [...world.gm.document.querySelectorAll(".burthen-card")];
  expect(cards.map(({ textContent }) => textContent)).toEqual(["Heavy", "Heavy", "Heavy"]);
});

it("when one member's rating throws on the march, the others still tire", async () => {
  const readBelongings = (real, actor, ...rest) => {
    if (actor.name === "Jinx") throw new Error("Out of order");
    return real(actor, ...rest);
  };
  const world = await playing("onus", { faults: { readBelongings } });
  await world.character({ name: "Jinx" });
  const hero = await world.character({ str: 12, con: 13, items: [world.stone(0, 13)] });
  await world.settle(world.gm.api.setMarching(true));
  await world.advance(3600);
  expect([world.gm.api.assess(hero).fatigue, told(world, "Out of order").length]).toEqual([1, 1]);
});

it("an effect that is deleted again and again while a calendar ticks is given up, with one word", async () => {
  const world = await playing("onus");
  const hero = await world.character({ str: 12, con: 13, items: [world.stone(0, 13)] });
  await world.settle(world.gm.api.setMarching(true));
  for (let tick = 0; tick < 30; tick++) {
    await world.settle(hero.effects.contents[0]?.delete());
    await world.advance(3);
  }
  expect([hero.effects.size, told(world, "keeps undoing").length]).toEqual([0, 1]);
  await world.settle(world.gm.api.setMarching(false));
  expect(hero.flags.burthen.fatigue.overloadedFor).toBe(90);
});

it("a refused planShare throws, and a refused checkWorld resolves to a failure", async () => {
  const world = await playing("bez");
  const { api } = await world.connect("player");
  expect(() => api.planShare("everybody")).toThrow("list of actors");
  expect(await api.checkWorld()).toMatchObject([{ ok: false, detail: "Only a GM can do that." }]);
});

it("OSE's gold is coins under its Polish name, whatever language the client has", async () => {
  const world = await playing("onus");
  const system = { treasure: true, weight: 2, quantity: { value: 100 } };
  const hero = await world.character({ items: [{ name: "SZ", type: "item", system }] });
  expect(world.gm.api.assess(hero).lines[0].reason).toContain("100 at 50");
});
