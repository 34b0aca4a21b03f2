import { describe, expect, it } from "vitest";
import { named, OWNER, on, playing } from "../harness/party.js";
import { screenOf } from "../harness/road.js";

async function table(ruleset = "bez") {
  const world = await playing(ruleset);
  const hero = await world.character({ name: "Hero", speed: 40 });
  const { api, buttons } = world.gm;
  return { world, hero, api, buttons, hire: (...given) => world.settle(api.hire(...given)) };
}

const memberNames = ({ api }) => api.parties()[0].members.map(({ name }) => name);

describe("hiring", () => {
  it("makes a mule with a picture, in the party, for that party's players only", async () => {
    const { world, api, hire } = await table();
    const ownership = { [world.userId("player2")]: OWNER };
    const guest = await world.settle(world.gm.Actor.create({ ...world.build.character({ name: "Guest" }), ownership }));
    const tuesday = await world.settle(api.formParty("Tuesday", [guest]));
    const mule = await hire("mule", tuesday);
    expect({
      members: api.parties()[1].members,
      token: mule.prototypeToken.texture.src,
      owners: world.gm.game.users
        .filter((user) => !user.isGM && mule.testUserPermission(user, "OWNER"))
        .map(({ name }) => name),
    }).toEqual({
      members: [guest, mule],
      token: "modules/burthen/styles/icons/hirelings/mule.svg",
      owners: ["player2"],
    });
  });

  it("takes a kind as it is typed, and numbers those of one kind", async () => {
    const { world, api } = await table();
    await world.settle(Promise.all([api.hire(" Man at arms "), api.hire("man-at-arms")]));
    expect(memberNames(world.gm)).toEqual(["Hero", "Man-at-arms", "Man-at-arms 2"]);
  });

  it("refuses an unknown kind, an unknown party and a player, and makes nothing", async () => {
    const { world, api } = await table();
    await expect(api.hire("dragon")).rejects.toThrow("“dragon” cannot be hired. Choose porter, torchbearer,");
    await expect(api.hire("constructor")).rejects.toThrow("cannot be hired");
    await expect(api.hire("mule", "nowhere")).rejects.toThrow("no such party");
    const player = await world.settle(world.connect("player"));
    await expect(player.api.hire("mule")).rejects.toThrow("GM");
    expect(world.gm.game.actors.size).toBe(1);
  });

  it("asks again for a count that it cannot use, and keeps the kind that was chosen", async () => {
    const { world } = await table();
    const screen = screenOf(world);
    await screen.open();
    await screen.press("Hire…");
    for (const radio of screen.all('[name="kind"]')) radio.checked = radio.value === "pony";
    await screen.answer({ count: "500" }, "Hire");
    expect(screen.words("dialog.burthen [role=alert]")).toContain("50");
    await screen.answer({ count: " 2 " }, "Hire");
    expect(memberNames(world.gm)).toEqual(["Hero", "Pony", "Pony 2"]);
  });

  it("leaves what a player gives to a porter as the giver's", async () => {
    const { world, hero, hire } = await table();
    const porter = await hire("porter");
    await world.give(hero, world.build.item({ name: "Idol", cn: 50 }));
    const player = await world.settle(world.connect("player"));
    await world.settle(player.api.give(named(on(player, hero), "Idol"), on(player, porter)));
    expect(player.buttons.carriedForUser(on(player, porter)).map(({ thing }) => thing.name)).toEqual(["Idol"]);
  });

  it.each(["bez", "onus"])("gives Share the load as many porters as carry it all, under %s", async (ruleset) => {
    const { world } = await table(ruleset);
    const screen = screenOf(world);
    await screen.open("Treasure");
    await screen.send(screen.all('[data-action="share"]')[0], "click");
    await screen.send(Object.assign(screen.all('[name="coins-gp"]')[0], { value: "3000" }), "input");
    const [offer] = screen.all('[data-action="hire"][data-kind="porter"]');
    await screen.send(offer, "click");
    expect({
      hired: `Hire ${memberNames(world.gm).length - 1} porters`,
      outcome: screen.words(".burthen-outcome"),
    }).toEqual({ hired: offer.textContent, outcome: expect.stringContaining("3,000 gp and leaves 0 gp") });
  });
});

describe("wages", () => {
  async function payroll() {
    const made = await table();
    const { world, buttons, hire } = made;
    return {
      ...made,
      porter: await hire("porter"),
      due: (party = "party") =>
        Object.fromEntries(buttons.wagesDue(party).map(({ actor, gold }) => [actor.name, gold.valueOf()])),
      async camp(nights) {
        for (let night = 0; night < nights; night++) await world.settle(buttons.makeCamp());
      },
    };
  }

  it("fall due at each camp since hiring, and at least once; an Undo takes a camp back", async () => {
    const { world, buttons, hire, due, camp } = await payroll();
    expect(due()).toEqual({ Porter: 0.2 });
    await camp(1);
    await hire("man-at-arms");
    await hire("mule");
    await camp(3);
    expect(due()).toEqual({ Porter: 0.8, "Man-at-arms": 3 });
    await world.settle(
      buttons.undoOrder(world.gm.game.messages.contents.findLast(({ flags }) => flags.burthen?.card?.undo)),
    );
    expect(due()).toEqual({ Porter: 0.6, "Man-at-arms": 2 });
  });

  it("stop while a hireling is away, and go along to another party", async () => {
    const { world, api, buttons, porter, due, camp } = await payroll();
    await camp(2);
    await world.settle(buttons.setAway(porter, true));
    await camp(2);
    await world.settle(buttons.setAway(porter, false));
    await camp(1);
    const other = await world.settle(api.formParty("Tuesday", [porter]));
    expect({ first: due(), other: due(other) }).toEqual({ first: {}, other: { Porter: 0.6 } });
  });

  it("stay owed where they are paid only in part", async () => {
    const { world, buttons, porter, due, camp } = await payroll();
    await camp(3);
    const [{ gold }] = buttons.wagesDue("party");
    await world.settle(buttons.payWages("party", [{ actor: porter, gold: gold.div(2) }]));
    await camp(2);
    expect(due()).toEqual({ Porter: 0.7 });
  });
});
