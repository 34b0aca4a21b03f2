import { Collection } from "../collection.js";
import { USER_ROLES } from "../constants.js";
import { modifiesSettings } from "../server/permissions.js";

/** The small documents, and the collection of users. */
export function createWorldDocuments(client, Document) {
  const { globals, switches } = client;

  class User extends Document {
    static documentName = "User";
    static computed = ["character"];

    get active() {
      return client.activeUserIds.has(this.id);
    }
    get character() {
      return globals.game.actors.get(this._source.character) ?? null;
    }
    get isGM() {
      return this.hasRole("ASSISTANT");
    }
    get isActiveGM() {
      return this === globals.game.users.activeGM;
    }
    hasRole(role) {
      return this.role >= (USER_ROLES[role] ?? role);
    }
    can(permission) {
      if (permission === "SETTINGS_MODIFY") return modifiesSettings(this, switches);
      if (["ACTOR_CREATE", "ITEM_CREATE", "TOKEN_CREATE"].includes(permission)) return this.isGM;
      throw new Error(`The stand-in has no permission "${permission}".`);
    }
  }

  class Users extends Collection {
    get activeGM() {
      return this.getDesignatedUser((user) => user.active && user.isGM);
    }
    get players() {
      return this.filter((user) => !user.isGM);
    }
    /** This does not ask whether the user is connected. */
    getDesignatedUser(test) {
      return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
    }
  }

  class Folder extends Document {
    static documentName = "Folder";

    get contents() {
      return [...globals.game.actors, ...globals.game.items].filter((document) => document.folder === this);
    }
  }

  class JournalEntry extends Document {
    static documentName = "JournalEntry";
  }

  class JournalEntryPage extends Document {
    static documentName = "JournalEntryPage";
  }

  return { User, Users, Folder, JournalEntry, JournalEntryPage };
}
