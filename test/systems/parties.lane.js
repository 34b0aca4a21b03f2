import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

/** Each puts the actor in the system's own party, through the system's code where it has a method for that. */
const ENLIST = {
  ose: (_gm, actor) => actor.setFlag("ose", "party", true),
  async dnd5e({ Actor }, actor) {
    await (await Actor.create({ name: "Company", type: "group" })).system.addMember(actor);
  },
  dcc: ({ Actor }, { id }) =>
    Actor.create({ name: "Company", type: "Party", flags: { dcc: { partyMembers: [{ id }] } } }),
  async dolmenwood({ Scene, game }, { id, name }) {
    const scene = await Scene.create({ name: "Moor", tokens: [{ name, actorId: id, actorLink: true }] });
    await game.settings.set("dolmenwood", "partyMembers", [
      { sceneId: scene.id, tokenId: scene.tokens.contents[0].id },
    ]);
  },
  "fantastic-depths": ({ game }, { id }) => game.settings.set("fantastic-depths", "partyTrackerData", [id]),
};

describe.each(TABLES)("$title", (table) => {
  it("offers the system's own party as a new one, where it has any", async () => {
    const { gm, settled, character } = await play(table, "bez");
    const { api, document, game } = gm;
    const [hero] = [await character({ name: "Hero" }), await character({ name: "Idler" })];
    const enlist = ENLIST[game.system.id];
    await settled(enlist?.(gm, hero));
    const controls = { tokens: { tools: {} } };
    gm.Hooks.callAll("getSceneControlButtons", controls);
    await settled(controls.tokens.tools.burthenParty.onChange());
    await settled(document.querySelector('[data-action="newParty"]').click());
    document.querySelector('dialog.burthen [name="name"]').value = "Tuesday";
    await settled(document.querySelector('dialog.burthen [data-action="ok"]').click());
    expect(api.parties()[1].members.map(({ name }) => name)).toEqual(enlist ? ["Hero"] : []);
  });
});
