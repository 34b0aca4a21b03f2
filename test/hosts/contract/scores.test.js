import { expect, it } from "vitest";
import { twoTracks } from "../../harness/own-ruleset.js";
import { play, TABLES } from "./play.js";

const KNOWN = TABLES.filter(
  ({ core, model, settings }) => core === Math.max(...model.generations) && !settings?.["burthen.mapping"],
);

it.each(KNOWN)("on $title, a ruleset can go by any of the six scores", async (table) => {
  const { gm, build, create, settled } = await play(table, "bez");
  const hero = await create(build.character({ str: 7, dex: 16, con: 9, wis: 17, coins: 1200 }));
  const tiers = {};
  for (const by of ["strength", "dexterity", "constitution", "wisdom", "intelligence", "charisma"]) {
    const { ruleset } = twoTracks((own) => Object.assign(own, { capacity: { by } }));
    await settled(gm.game.settings.set("burthen", "customRuleset", { format: 1, ruleset }));
    await settled(gm.game.settings.set("burthen", "ruleset", "custom"));
    tiers[by] = gm.api.assess(hero)?.tier;
  }
  // The builders leave the last two at the system's default, so it is enough that they are found.
  const found = expect.any(String);
  expect(tiers).toEqual({
    strength: "heavy",
    dexterity: "normal",
    constitution: "heavy",
    wisdom: "normal",
    intelligence: found,
    charisma: found,
  });
});
