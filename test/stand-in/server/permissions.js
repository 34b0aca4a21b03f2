import { OWNERSHIP, USER_ROLES } from "../constants.js";

const isGM = (user) => user.role >= USER_ROLES.ASSISTANT;

export function ownershipLevel(user, ownership) {
  return isGM(user) ? OWNERSHIP.OWNER : (ownership?.[user._id] ?? ownership?.default ?? OWNERSHIP.NONE);
}

export function modifiesSettings(user, switches) {
  return user.role === USER_ROLES.GAMEMASTER || (isGM(user) && switches.assistantModifiesSettings);
}

/** Whether `user` may do `action` to `target`, the last of whose ancestors ends `trail`. */
export function isAllowed({ user, action, documentName, trail, target, changes, store, switches }) {
  if (documentName === "Setting") return target.user ? target.user === user._id : modifiesSettings(user, switches);
  if (isGM(user)) return true;
  const owns = (source) => ownershipLevel(user, source?.ownership) === OWNERSHIP.OWNER;
  const updatesOnly = (...keys) =>
    action === "update" && Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
  const holder = trail.find((step) => step.documentName === "Actor" || step.documentName === "Item");
  if (holder) return owns(holder.source);
  switch (documentName) {
    case "Actor":
    case "Item":
      return action === "update" && owns(target) && !changes.ownership;
    case "Token":
      return action === "update" && owns(store.get("Actor", target.actorId));
    case "Combatant":
      return (
        owns(store.get("Actor", target.actorId)) &&
        (action === "create" || updatesOnly("initiative", "flags", "defeated", "system"))
      );
    case "Combat":
      return updatesOnly("round", "turn");
    case "ChatMessage":
      return target.author === user._id;
    case "User":
      return target._id === user._id && updatesOnly("flags", "character");
    default:
      return false;
  }
}
