/** A mount with these limits and this speed for a round. It is not yet in the party. */
export async function carrier(world, name, limits, speed = 40, items = []) {
  const actor = await world.npc({ name, speed, items });
  return world.settle(actor.setFlag("burthen", "carrier", limits));
}
