/** Presses a button of Configure Settings, and gives the window that it opens. */
export async function openMenu(world, key, client = world.gm) {
  const open = () => [...client.foundry.applications.instances.values()];
  const before = open();
  await new (client.game.settings.menus.get(`burthen.${key}`).type)().render(true);
  await world.quiet();
  return open().find((window) => !before.includes(window));
}
