export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** 14's names for 13's numeric modes, in the modes' order. */
export const CHANGE_TYPE_OF_MODE = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
export const CHANGE_PRIORITIES = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

/** For each kind of document, the kinds embedded in it and the field that holds each. */
export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants", CombatantGroup: "groups" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** Each kind of world document, and its collection on `game`. */
export const WORLD_COLLECTIONS = {
  Setting: "settingDocuments",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  ChatMessage: "messages",
};

export function createConstants({ generation, report }) {
  const modes = Object.fromEntries(CHANGE_TYPE_OF_MODE.map((type, mode) => [type.toUpperCase(), mode]));
  return {
    USER_ROLES,
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    get ACTIVE_EFFECT_MODES() {
      if (generation >= 14) report(new Error("CONST.ACTIVE_EFFECT_MODES is deprecated on 14."));
      return modes;
    },
    ...(generation >= 14 && { ACTIVE_EFFECT_CHANGE_TYPES: CHANGE_PRIORITIES, ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON }),
  };
}
