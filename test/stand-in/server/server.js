import { idMaker } from "../chance.js";
import { EMBEDDED } from "../constants.js";
import { isEmpty, throughJson } from "../objects.js";
import { chooseSwitches } from "../switches.js";
import { difference } from "./changes.js";
import { Gate } from "./network.js";
import { isAllowed } from "./permissions.js";
import { Store } from "./store.js";

class Refusal extends Error {}

/** Checks each write, stores it whole or not at all, and tells every client in the same order. */
export class Server {
  /** Every write request, in the order of sending. One that was refused gains `refused`, the reason. */
  writes = [];
  refusals = new Set();
  #connections = new Set();
  #tabs = 0;

  constructor({ network, data, switches, random = Math.random }) {
    this.network = network;
    this.store = new Store(data);
    this.switches = chooseSwitches(switches);
    this.random = random;
    this.randomID = idMaker(random);
  }

  /** `receive` is given `{ operation, request }`, `{ error, request }` or `{ userId, active }`. */
  connect(userId, receive) {
    const user = this.store.get("User", userId);
    this.#tabs += 1;
    const about = { user: user.name, tab: this.#tabs };
    const gates = { up: new Gate(this.network), down: new Gate(this.network) };
    const up = this.network.line({ ...about, direction: "up" }, gates.up);
    const down = this.network.line({ ...about, direction: "down" }, gates.down);
    const connection = { userId, tell: (json) => down(() => receive(JSON.parse(json))) };
    if (!this.#isActive(userId)) this.#tellAll({ userId, active: true });
    this.#connections.add(connection);
    return {
      tab: about.tab,
      gates,
      data: throughJson(this.store.data),
      activeUserIds: [...this.#connections].map((other) => other.userId),
      send: (request, operation) => {
        const json = JSON.stringify(operation);
        const write = { ...about, ...JSON.parse(json) };
        this.writes.push(write);
        up(() => this.#handle(connection, request, { ...JSON.parse(json), userId }, write));
      },
      close: () =>
        up(() => {
          this.#connections.delete(connection);
          if (!this.#isActive(userId)) this.#tellAll({ userId, active: false });
        }),
    };
  }

  #isActive(userId) {
    return [...this.#connections].some((connection) => connection.userId === userId);
  }

  #tellAll(message, except) {
    const json = JSON.stringify(message);
    for (const connection of this.#connections) if (connection !== except) connection.tell(json);
  }

  #handle(connection, request, asked, write) {
    try {
      if ([...this.refusals].some((matches) => matches(write))) throw new Refusal("The server refused the write.");
      const operation = this.#check(this.#oneSettingForAKey(asked));
      if (operation.data.length > 0) {
        this.store.commit(operation);
        this.#tellAll({ operation }, connection);
      }
      connection.tell(JSON.stringify({ operation, request }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      write.refused = error.message;
      connection.tell(JSON.stringify({ error: error.message, request }));
    }
  }

  #oneSettingForAKey(operation) {
    if (operation.documentName !== "Setting" || operation.action !== "create") return operation;
    const [{ key, user, value }] = operation.data;
    const stored = this.store.data.Setting.find((setting) => setting.key === key && setting.user === user);
    return stored ? { ...operation, action: "update", data: [{ _id: stored._id, value }] } : operation;
  }

  #check(operation) {
    const { action, documentName, parentUuid, options, userId } = operation;
    const { store, switches } = this;
    const trail = store.trail(parentUuid);
    if (!trail) throw new Refusal(`The parent ${parentUuid} does not exist.`);
    const user = store.get("User", userId);
    const present = new Map(
      store.siblings(trail, documentName, operation.data[0]._id).map((source) => [source._id, source]),
    );
    const taken = new Set(action === "create" ? this.#takenIds(trail, documentName, present) : []);

    const data = operation.data.filter((entry) => {
      if (action === "create" && !(options.keepId && entry._id)) entry._id = this.randomID();
      const id = entry._id ?? entry;
      const target = action === "create" ? entry : present.get(id);
      if (!target && action === "delete" && !switches.deletingTwiceFails) return false;
      if (!target) throw new Refusal(`${documentName} "${id}" does not exist!`);
      if (!isAllowed({ user, action, documentName, trail, target, changes: entry, store, switches })) {
        throw new Refusal(`User ${user.name} lacks permission to ${action} ${documentName} [${id}]`);
      }
      if (action === "create") {
        if (taken.has(id))
          throw new Refusal(
            `The _id [${id}] already exists within the parent collection: ${parentUuid ?? documentName}`,
          );
        taken.add(id);
      }
      if (action === "delete") present.delete(id);
      const mayDrop = action === "update" && switches.serverDropsUnchanged && options.diff !== false;
      return !(mayDrop && isEmpty(difference(target, entry)));
    });
    return { ...operation, data };
  }

  #takenIds(trail, documentName, present) {
    const onDelta = trail.length === 3 && trail[1].documentName === "Token";
    if (!onDelta || this.switches.inheritedIdIsTaken) return present.keys();
    return trail[1].source.delta[EMBEDDED.Actor[documentName]].filter((own) => !own._tombstone).map((own) => own._id);
  }
}
