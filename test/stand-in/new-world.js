import { USER_ROLES } from "./constants.js";

const DEFAULT_USERS = {
  gm: USER_ROLES.GAMEMASTER,
  gm2: USER_ROLES.GAMEMASTER,
  assistant: USER_ROLES.ASSISTANT,
  player: USER_ROLES.PLAYER,
  player2: USER_ROLES.PLAYER,
  observer: USER_ROLES.PLAYER,
};

/** A user's id follows from the name, so `gm` comes before `gm2` wherever ids break a tie. */
export const userId = (name) => name.padEnd(16, "0");

export function userSources(users = DEFAULT_USERS) {
  return Object.entries(users).map(([name, role]) => ({
    _id: userId(name),
    name,
    role,
    character: null,
    color: "#4a7fb5",
    flags: {},
  }));
}

/** Stores values by "namespace.key", as if they had been set in an earlier game. */
export function storeSettings(server, given) {
  const stored = server.store.data.Setting;
  for (const [key, value] of Object.entries(given)) {
    if (!stored.some((setting) => setting.key === key))
      stored.push({ _id: server.randomID(), key, user: null, flags: {} });
    stored.find((setting) => setting.key === key).value = JSON.stringify(value);
  }
}
