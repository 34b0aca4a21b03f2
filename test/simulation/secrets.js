import { actorsOn, Fault } from "./wire.js";

/** The actor on whom the two players have no permission, and whose tokens are always hidden. */
export const SECRET = "Doppelganger";

const PLAYERS = ["player", "player2"];
const BURSTS_BETWEEN_WINDOWS = 4;

const isPlayer = ({ game }) => PLAYERS.includes(game.user.name);

/** Puts it in the party. With no token at all it would be known, so one is never deleted or unlinked. */
export async function hideSecret({ game, buttons }) {
  const actor = game.actors.getName(SECRET);
  await buttons.setMember(actor, true);
  const token = { name: SECRET, actorId: actor.id, actorLink: true, hidden: true };
  await game.scenes.getName("Cave").createEmbeddedDocuments("Token", [{ ...token, flags: { world: { stays: true } } }]);
}

/** No player's window, message or API result holds the name of an actor that is secret from them. */
export class Secrets {
  #bursts = 0;

  constructor(game) {
    this.game = game;
  }

  listen({ Hooks }) {
    Hooks.on("preCreateToken", (token) => void (token.name === SECRET && token.updateSource({ hidden: true })));
    for (const hook of ["preUpdateToken", "preDeleteToken"]) Hooks.on(hook, (token) => !token.flags.world?.stays);
  }

  #read(client, what, result) {
    const text = JSON.stringify(result) ?? "";
    const at = text.indexOf(SECRET);
    if (at >= 0)
      throw new Fault(
        "secrets",
        `${client.game.user.name} reads it in ${what}`,
        text.slice(Math.max(0, at - 150), at + 150),
      );
    this.game.count("readings checked for a secret");
  }

  /** A window that stayed open would be drawn again at every step, so each is opened for a moment. */
  async #readWindows(client) {
    const { buttons, game, foundry } = client;
    const own = [...actorsOn(client).values()].find(({ isOwner }) => isOwner);
    const [thing] = own ? buttons.belongingsOf(own).things : [];
    await new (game.settings.menus.get("burthen.party").type)().render(true);
    if (thing) await new buttons.GiveWindow(own, thing).open();
    if (own) await buttons.openLedger(own);
    await this.game.world.quiet();
    const windows = [...foundry.applications.instances.values()].filter(({ id }) => id.startsWith("burthen"));
    this.#read(
      client,
      "a window",
      windows.map(({ element }) => element.outerHTML),
    );
    this.game.count("windows checked for a secret", windows.length);
    await Promise.all(windows.map((window) => window.close({ animate: false })));
  }

  async check() {
    const players = this.game.world.clients.filter(isPlayer);
    for (const client of players) {
      const { game, api, notifications } = client;
      const own = [...actorsOn(client).values()].filter(({ isOwner }) => isOwner);
      const messages = game.messages.filter(({ visible }) => visible);
      this.#read(
        client,
        "a message",
        messages.map(({ _source }) => _source),
      );
      this.#read(client, "a notification", notifications);
      this.#read(client, "the API", [own.map(api.assess), api.pace()?.setBy.map(({ name }) => name)]);
    }
    if (players[0] && this.#bursts++ % BURSTS_BETWEEN_WINDOWS === 0) await this.#readWindows(players[0]);
  }
}
