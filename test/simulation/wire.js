/** A tap on every connection, which puts all that happens into the server's order. */
export class Wire {
  /** Operations stored so far. The count after an operation is its place in the order. */
  place = 0;
  /** By number: `{ user, joinedAt, seen, stamp, onSent }`, where `seen` is the place of the last operation to reach it. */
  tabs = new Map();
  /** Given `(tab, operation)` once a tab has dealt with an operation. */
  onArrival = () => {};

  constructor(server) {
    const { store } = server;
    const [commit, connect] = [store.commit.bind(store), server.connect.bind(server)];
    store.commit = (operation) => {
      commit(operation);
      this.place += 1;
    };
    server.connect = (userId, receive) => this.#tap(connect, store.get("User", userId).name, userId, receive);
  }

  /** Each write gains the option `sent`: its tab, what that had seen, and whatever the tab's `stamp` adds. */
  #tap(connect, user, userId, receive) {
    const tab = { user, joinedAt: this.place, seen: this.place, stamp: () => ({}), onSent() {} };
    const connection = connect(userId, (message) => {
      const stored = message.operation?.data.length > 0;
      if (stored) tab.seen += 1;
      receive(message);
      if (stored) this.onArrival(tab, message.operation);
    });
    this.tabs.set(connection.tab, tab);
    const send = (request, operation) => {
      const sent = { tab: connection.tab, seen: tab.seen, ...tab.stamp(operation) };
      connection.send(request, { ...operation, options: { ...operation.options, sent } });
      tab.onSent(operation);
    };
    return { ...connection, send };
  }
}

export const EFFECT_ID = "burthenLoad00000";

export const idOf = (entry) => entry._id ?? entry;

/** A world actor's UUID, or for the actor of an unlinked token the token's. */
export const keyOf = (uuid) => (uuid.startsWith("Scene") ? uuid.split(".", 4) : uuid.split(".", 2)).join(".");

/** The key of the actor that a write is to, or to a part of. */
export function actorKeyOf({ documentName, parentUuid, data }) {
  if (documentName === "Actor") return parentUuid ?? `Actor.${idOf(data[0])}`;
  return ["Item", "ActiveEffect"].includes(documentName) ? keyOf(parentUuid) : null;
}

export const fatigueIn = ({ documentName, data }) => documentName === "Actor" && data[0].flags?.burthen?.fatigue;

export const isStash = ({ flags }) => Boolean(flags.burthen?.stash);

/** A client's actors and unlinked tokens' actors, by key. */
export function actorsOn({ game }) {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const actors = [
    ...game.actors.filter(({ type }) => type !== "group"),
    ...tokens.flatMap((token) => token.actor ?? []),
  ];
  return new Map(actors.map((actor) => [keyOf(actor.uuid), actor]));
}

/** A broken promise. `kind` names the check that found it. */
export class Fault extends Error {
  constructor(kind, message, ...details) {
    super([`${kind}: ${message}`, ...details.map((detail) => JSON.stringify(detail))].join("\n  "));
    this.kind = kind;
  }
}
