import { describe, expect, it } from "vitest";
import { exact, sum } from "../../src/rules/exact.ts";
import { divide } from "../../src/rules/sharing/divide.ts";
import { createLuck } from "../simulation/luck.js";

const coins = (units, worth = 1) => ({ units, worth: exact(worth), isMoney: true, assignedTo: null });
const object = (worth, units = 1, assignedTo = null) => ({ units, worth: exact(worth), isMoney: false, assignedTo });

function divided(lots, shares) {
  const { awards, odd, total } = divide(lots, shares);
  const gold = awards.map((award) => award.gold.valueOf());
  return { gold, units: awards.map(({ units }) => units), odd, total: total.valueOf() };
}

describe("settling up", () => {
  it("gives a retainer half of what a character gets, and the mule nothing", () => {
    expect(divided([coins(1000)], [1, 1, 0.5, 0]).gold).toEqual([400, 400, 200, 0]);
  });

  it("hands out the odd coins", () => {
    expect(divided([coins(1003)], [1, 1, 1, 1]).gold).toEqual([251, 251, 251, 250]);
  });

  it("gives everybody their part of the copper", () => {
    expect(divided([coins(5000, 0.01), coins(3000)], [1, 1]).units).toEqual([
      [2500, 1500],
      [2500, 1500],
    ]);
  });

  it("counts the ruby against a character's share, and does not hand it to the retainer", () => {
    expect(divided([object(400), coins(850)], [0.5, 1, 1]).units).toEqual([
      [0, 250],
      [1, 100],
      [0, 500],
    ]);
  });

  it("keeps back what fits nobody's share, and what has no price, and leaves them out of the total", () => {
    const lots = [object(1000), object(100, 5), object(0), coins(40)];
    expect(divided(lots, [1, 1, 1, 1])).toMatchObject({ gold: [110, 110, 110, 110], odd: [1, 1, 1, 0], total: 440 });
  });

  it("lets somebody keep an assigned statue that is more than their share, and the others divide the rest", () => {
    const { gold, total } = divided([object(1000, 1, 0), coins(300)], [1, 1, 0.5]);
    expect([gold, total]).toEqual([[1000, 200, 100], 1300]);
  });

  it("divides a million million coins, and a million gems, at once", () => {
    expect(divided([coins(1e12), object(10, 1e6)], [1, 1]).gold).toEqual([500_005_000_000, 500_005_000_000]);
  });

  it("loses nothing of any haul, and leaves nobody more than one coin of each sort from their due", () => {
    const luck = createLuck(13);
    for (let haul = 0; haul < 200; haul++) {
      const shares = [1, ...Array.from({ length: luck.between(0, 6) }, () => luck.pick([0, 0.5, 1, 1, 1.5]))];
      const money = [0.01, 0.1, 1, 5].filter(() => luck.chance(0.6)).map((worth) => coins(luck.between(1, 999), worth));
      const objects = Array.from({ length: luck.between(0, 5) }, () =>
        object(luck.between(0, 500), luck.between(1, 9)),
      );
      const lots = [...objects, ...money];
      const { awards, odd, total } = divide(lots, shares);
      const dealt = lots.map((_lot, at) => awards.reduce((units, award) => units + award.units[at], odd[at]));
      expect(dealt).toEqual(lots.map(({ units }) => units));
      expect(odd.slice(objects.length)).toEqual(money.map(() => 0));
      expect(sum(awards.map(({ gold }) => gold)).equals(total)).toBe(true);
      const leeway = sum(money.map(({ worth }) => worth));
      expect(awards.filter(({ gold, due }) => gold.sub(due).abs().gt(leeway))).toEqual([]);
    }
  });
});
