import { seededRandom } from "../stand-in/chance.js";
import { Client, evaluateScript } from "../stand-in/client.js";
import { storeSettings, userId, userSources } from "../stand-in/new-world.js";
import { Network } from "../stand-in/server/network.js";
import { Server } from "../stand-in/server/server.js";
import { checkoutModule, createPage } from "./page.js";

export { DEFAULT_SWITCHES, SWITCHES } from "../stand-in/switches.js";

const MOST_MESSAGES = 50_000;
const MOST_IDLE_BREATHS = 2_000;

class World {
  /** The connected clients. */
  get clients() {
    this.#clients = this.#clients.filter((client) => client.connected);
    return this.#clients;
  }
  #clients = [];
  #storage = new Map();
  #options;

  constructor(options) {
    const { saved, seed = 1, latency, switches, users, expectErrors = false } = options;
    this.#options = options;
    this.expectErrors = expectErrors;
    this.network = new Network({ nextTask: setImmediate, latency });
    const json = typeof saved === "string" ? saved : JSON.stringify(saved ?? { User: userSources(users) });
    this.server = new Server({
      network: this.network,
      data: JSON.parse(json),
      switches,
      random: seededRandom(seed + json),
    });
    this.writes = Object.defineProperty(this.server.writes, "clear", { value: () => void this.writes.splice(0) });
  }

  userId = userId;

  async connect(name) {
    const { system, core, module, libWrapper, otherModule, faults = {} } = this.#options;
    const user = this.server.store.data.User.find((source) => source.name === name);
    if (!user) throw new Error(`The world has no user "${name}".`);
    if (!this.#storage.has(name)) this.#storage.set(name, new Map());
    const page = createPage({ network: this.network, module, client: () => client });
    const client = new Client({
      server: this.server,
      userId: user._id,
      generation: core,
      system,
      module,
      libWrapper,
      page,
      storage: this.#storage.get(name),
    });
    client.reload = async () => {
      client.disconnect();
      await this.ticks(0);
      const fresh = await this.connect(name);
      if (this.gm === client) this.gm = fresh;
      return fresh;
    };
    this.#clients.push(client);
    return client.start((globals) => {
      otherModule?.(globals);
      if (module)
        client.buttons = evaluateScript(module.code, { ...globals, faults, require: (id) => module.pure[id] });
    });
  }

  /** Makes the server refuse each write that `matches`, until the returned function is called. */
  refuse(matches) {
    this.server.refusals.add(matches);
    return () => this.server.refusals.delete(matches);
  }

  /** Lets the network run for this long. */
  ticks(count) {
    return new Promise((resolve) => this.network.after(count, resolve));
  }

  save() {
    return JSON.stringify(this.server.store.data);
  }

  async quiet({ expectErrors = this.expectErrors, mostMessages = MOST_MESSAGES } = {}) {
    const { network } = this;
    const limit = network.delivered + mostMessages;
    for (let idleBreaths = 0; ; idleBreaths += 1) {
      while (!network.idle) {
        if (network.delivered > limit) this.#giveUp();
        idleBreaths = 0;
        await network.breath();
      }
      const { delivered } = network;
      const busy = new Set(this.clients.filter(({ answers }) => answers));
      for (const client of busy) Promise.resolve(client.api?.settled()).then(() => busy.delete(client), client.report);
      await network.breath();
      if (busy.size === 0 && network.idle && network.delivered === delivered) break;
      if (idleBreaths > MOST_IDLE_BREATHS) throw new Error("Nothing is in flight, but api.settled() does not resolve.");
    }
    const errors = expectErrors ? [] : this.clients.flatMap((client) => client.errors.splice(0));
    if (errors.length > 0)
      throw errors.length === 1 ? errors[0] : new AggregateError(errors, errors.map(String).join("\n"));
  }

  #giveUp() {
    this.network.cut();
    for (const client of this.clients) client.connected = false;
    throw new Error(`Writing never ends. The last write: ${JSON.stringify(this.writes.at(-1))}`);
  }
}

async function modelOf(system) {
  if (typeof system !== "string") return system;
  const { SYSTEMS } = await import("../stand-in/systems/index.js");
  if (!SYSTEMS[system]) throw new Error(`The stand-in has no system "${system}".`);
  return SYSTEMS[system];
}

/** A server with the GM connected. The options are described in test/stand-in/README.md. */
export async function createWorld({
  system: name = "ose",
  module: withModule = true,
  packs,
  settings,
  quietHost = true,
  ...options
} = {}) {
  const system = await modelOf(name);
  const core = options.core ?? system.generations[0];
  if (!system.generations.includes(core))
    throw new Error(`${system.title} ${system.version} does not run on Foundry ${core}.`);
  const module = withModule ? { ...(await checkoutModule(options)), packs } : undefined;

  const world = new World({ ...options, system, core, module });
  // A new world is one that a GM has opened with this release before, so that logging in has no roster to store.
  const opened = module && !options.saved && { "burthen.party": { format: 2 } };
  const values = { ...(quietHost && !options.saved && system.quietSettings), ...opened, ...settings };
  storeSettings(world.server, values);
  world.gm = await world.connect("gm");
  for (const key of Object.keys(values)) {
    if (!world.gm.game.settings.settings.has(key)) throw new Error(`"${key}" is not a registered game setting`);
  }
  await world.quiet();
  return world;
}
