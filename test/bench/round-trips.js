/** Counts round trips on the stand-in, where every message takes the same time. The counts are the same on any machine. */
import { named, OWNER, on, playing } from "../harness/party.js";
import { shareHoard } from "../harness/share.js";

/** A tenth of a second. */
const TICKS_IN_A_TRIP = 10;
const MOST_TRIPS = 40;

const worldFor = (system, ruleset) => playing(ruleset, { system, latency: () => TICKS_IN_A_TRIP / 2 });

/** The round trips from `press` until `read` last changes. */
async function tripsUntilLastChange(world, press, read) {
  await world.quiet();
  let [last, changedAt] = [read(), null];
  const pressed = press();
  for (let tick = 1; tick <= MOST_TRIPS * TICKS_IN_A_TRIP; tick++) {
    await world.ticks(1);
    await world.ticks(0);
    if (read() !== last) [last, changedAt] = [read(), tick];
  }
  await world.settle(pressed);
  if (changedAt === null) throw new Error("The press changed nothing.");
  return changedAt / TICKS_IN_A_TRIP;
}

const portionOf = ({ buttons }, actor, name, units) => {
  const thing = buttons.belongingsOf(actor).things.find((one) => one.name === name);
  return { thing, units: units ?? thing.units };
};

/** A player's character, slowed by `items`. Gives the round trips from the player's press until its new speed. */
async function byPlayer(system, ruleset, items, press) {
  const world = await worldFor(system, ruleset);
  const elf = await world.character({ name: "Elf", str: 10, items: items(world.build) });
  const ownership = { [world.userId("player2")]: OWNER, default: 2 };
  const dwarf = await world.gm.Actor.create({ ...world.build.character({ name: "Dwarf", str: 10 }), ownership });
  const player = await world.connect("player");
  await world.quiet();
  const own = on(player, elf);
  const action = await press({ world, player, elf: own, dwarf: on(player, dwarf) });
  return tripsUntilLastChange(world, action, () => world.speedOf(own));
}

const ingots = (build) => [build.item({ name: "Ingot", cn: 100, quantity: 10 })];
const anvil = (build) => [build.item({ name: "Anvil", cn: 1000 })];
const backpackAndRopes = (build) => [
  build.container({ name: "Backpack" }),
  build.item({ name: "Anvil", flags: { burthen: { burthen: 8 } } }),
  build.item({ name: "Rope", quantity: 4, flags: { burthen: { burthen: 1 } } }),
];

const onIngots = (press) => (system) => byPlayer(system, "bez", ingots, press);

/** Six characters with food. Gives the round trips from the GM's press until its last write has come back. */
async function byGM(system, ruleset, press) {
  const world = await worldFor(system, ruleset);
  const items = () => [
    world.build.item({ name: "Rations", quantity: 3, cn: 20 }),
    world.build.item({ name: "Iron rations (7 days)", cn: 70 }),
    world.stone(100, 7),
  ];
  const party = [];
  for (let at = 1; at <= 6; at++) party.push(await world.character({ name: `Hero ${at}`, str: 10, items: items() }));
  for (const actor of ruleset === "onus" ? party : []) await world.settle(world.gm.buttons.setFatigue(actor, 2));
  return tripsUntilLastChange(
    world,
    () => press(world.gm, party),
    () => JSON.stringify(world.gm.store.data),
  );
}

/** Each is `[target, count(system)]`. */
export const PRESSES = {
  "An edit": [
    2,
    onIngots(
      ({ elf }) =>
        () =>
          named(elf, "Ingot").update({ "flags.burthen.cn": 1 }),
    ),
  ],
  "Set down": [
    2,
    onIngots(
      ({ player, elf }) =>
        () =>
          player.api.setDown(named(elf, "Ingot")),
    ),
  ],
  "Pick up": [
    2,
    onIngots(async ({ world, player, elf }) => {
      await world.settle(player.api.setDown(named(elf, "Ingot")));
      return () => player.api.pickUp(named(elf, "Ingot"));
    }),
  ],
  Pack: [
    2,
    (system) =>
      byPlayer(
        system,
        "onus",
        backpackAndRopes,
        ({ player, elf }) =>
          () =>
            player.api.pack(elf),
      ),
  ],
  Lighten: [
    2,
    (system) =>
      byPlayer(system, "bez", anvil, ({ player: { buttons }, elf }) => {
        return () => buttons.setDownPortions(elf, buttons.lighten(buttons.ratingOf(elf)).setDown);
      }),
  ],
  "Set down part of a stack": [
    null,
    onIngots(
      ({ player, elf }) =>
        () =>
          player.buttons.setDownPortions(elf, [portionOf(player, elf, "Ingot", 9)]),
    ),
  ],
  "A gift": [
    5,
    onIngots(
      ({ player, elf, dwarf }) =>
        () =>
          player.api.give(named(elf, "Ingot"), dwarf, 9),
    ),
  ],
  "A hoard for six": [
    8,
    (system) => byGM(system, "bez", (gm, party) => shareHoard(gm, party, { coins: { gp: 3000 }, method: "equal" })),
  ],
  "A camp for six": [8, (system) => byGM(system, "onus", ({ buttons }) => buttons.makeCamp())],
};

/** Twelve characters, who eat all their food in 30 days and grow quicker on the way. */
export async function journeyTrips(system, days) {
  const world = await worldFor(system, "bez");
  const items = () => [world.build.item({ name: "Rations", quantity: 30, cn: 20 })];
  for (let at = 1; at <= 12; at++) await world.character({ name: `Hero ${at}`, str: 10, items: items() });
  return tripsUntilLastChange(
    world,
    () => world.gm.api.travel({ days }),
    () => JSON.stringify(world.gm.store.data),
  );
}
