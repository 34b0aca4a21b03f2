const GEAR = [
  "Torch",
  "Rations",
  "Rope",
  "Iron Spike",
  "Potion of Healing",
  "Arrows",
  "Odd Trinket",
  "Scroll",
  "Cloak",
];
const CONTAINERS = ["Backpack", "Sack", "Pouch"];

const range = (count) => Array.from({ length: count }, (_unused, index) => index);

/** In each ten: a container, a weapon, armour, and seven stacks of gear, of which five are in the container. */
export function inventory({ container, weapon, armour, item }, count) {
  return range(count).map((index) => {
    const [ten, place] = [Math.floor(index / 10), index % 10];
    const id = `box${ten}x`;
    if (place === 0) return container({ id, name: CONTAINERS[ten % CONTAINERS.length] });
    if (place === 1) return weapon({ use: ["melee", "missile", "finesse"][ten % 3], equipped: false });
    if (place === 2) return armour({ equipped: false });
    const name = GEAR[index % GEAR.length];
    return item({ name, cn: 1 + (index % 23), quantity: 1 + (index % 4), containerId: place < 8 ? id : undefined });
  });
}

/** 500 characters of 20 items, and 2,000 unlinked tokens of 20 kinds of monster on 20 scenes. */
export function bigWorld(build) {
  const monsters = range(20).map((index) => build.npc({ id: `monster${index}x`, items: inventory(build, 10) }));
  const tokens = () => range(100).map((index) => ({ actorId: monsters[index % 20]._id, actorLink: false }));
  return {
    actors: [
      ...range(500).map((index) => build.character({ str: 3 + (index % 16), items: inventory(build, 20) })),
      ...monsters,
    ],
    scenes: range(20).map((index) => ({ name: `Scene ${index}`, tokens: tokens() })),
  };
}
