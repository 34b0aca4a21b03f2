import { describe, expect, it } from "vitest";
import { play, WEIGHTLESS, WITH_LIB_WRAPPER } from "./play.js";

const USES = ["melee", "missile", "thrown", "finesse"];

/** A character with one weapon of each kind, and the player who rolls for them. */
async function armed(table) {
  const game = await play(table, "onus");
  const items = USES.map((use) => game.build.weapon({ use, name: use, ...WEIGHTLESS }));
  const actor = await game.character({ items });
  const player = await game.world.connect("player");
  return { ...game, actor, player, own: player.game.actors.get(actor.id) };
}

describe.each(WITH_LIB_WRAPPER.filter(({ noRolls }) => !noRolls))("$title", (table) => {
  const automatic = (aspect, amount) => (table.byHand.includes(aspect) ? 0 : amount);

  it("takes the DEX bonus from the attacks that used it, then 1 from all, and nothing from damage", async () => {
    const { actor, own, player, probe, loadTo } = await armed(table);
    const attacks = async () => {
      const rolled = {};
      for (const use of USES) rolled[use] = await probe.attack(player, own, own.items.getName(use), use);
      return rolled;
    };
    const free = await attacks();
    for (const [tier, worse] of Object.entries({ encumbered: 0, overloaded: automatic("toHit", 1) })) {
      await loadTo(actor, tier);
      const expected = USES.map((use) => {
        const { margin, damage } = free[use];
        return [use, { margin: margin - (table.lostOn?.[use] ?? 0) - worse, damage }];
      });
      expect(await attacks(), tier).toEqual(Object.fromEntries(expected));
    }
    await loadTo(actor, "normal");
    expect(await attacks()).toEqual(free);
  });

  it("makes saves and checks 3 harder once overloaded, and changes no score", async () => {
    const { actor, own, player, probe, loadTo } = await armed(table);
    const margins = async () => ({
      save: await probe.save(player, own),
      strength: await probe.check(player, own, "str"),
      dexterity: await probe.check(player, own, "dex"),
    });
    const free = await margins();
    await loadTo(actor, "encumbered");
    expect(await margins()).toEqual(free);

    await loadTo(actor, "overloaded");
    const hard = {
      save: free.save - automatic("saves", 3),
      strength: free.strength - automatic("checks", 3),
      dexterity: free.dexterity - automatic("checks", 3),
    };
    expect([await margins(), await margins()]).toEqual([hard, hard]);
    expect(player.api.assess(own).tier).toBe("overloaded");
  });
});
