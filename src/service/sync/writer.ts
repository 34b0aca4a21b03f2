/** One user writes for an actor: the active GM, else one connected owner. Every client picks the same. */
export function isWriterFor(actor: Actor.Implementation): boolean {
  const owner = (user: User.Implementation) => user.active && actor.testUserPermission(user, "OWNER");
  return (game.users.activeGM ?? game.users.getDesignatedUser(owner))?.id === game.user.id;
}
