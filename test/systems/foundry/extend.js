/**
 * Gives `target` these members, getters too. They are made from `before`, which holds the members that they replace.
 * The stand-in makes its classes anew for each client, and names hooks after them, so they are altered in place.
 */
export function extend(target, members) {
  const before = Object.create(Object.getPrototypeOf(target), Object.getOwnPropertyDescriptors(target));
  const added = Object.getOwnPropertyDescriptors(typeof members === "function" ? members(before) : members);
  for (const descriptor of Object.values(added)) descriptor.enumerable = false;
  Object.defineProperties(target, added);
}
