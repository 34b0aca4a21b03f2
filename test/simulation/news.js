import { actorsOn, Fault, keyOf } from "./wire.js";

const cardIn = ({ documentName, action, data }) =>
  documentName === "ChatMessage" && action === "create" && data[0].flags?.burthen?.card;

/** One hook on each client and one card for a change of tier, and one card for a step of time. */
export class News {
  #tiers = new Map();
  #time = 0;
  /** What has happened that no card has told of yet: `{ subject, place }`. */
  #untold = [];
  /** What the poster had seen, for each card about time that names no step. They take what the other cards leave. */
  #unnamed = [];
  #changes = [];
  #heard = new Map();

  constructor(game) {
    this.game = game;
  }

  listen(client) {
    const heard = { calls: [], tiers: new Map() };
    this.#heard.set(client, heard);
    client.Hooks.on("burthen.tierChanged", (actor, tier, previous) =>
      heard.calls.push({ key: keyOf(actor.uuid), tier, previous }),
    );
  }

  see(operation, place, actors) {
    const { witness } = this.game;
    for (const key of actors.keys()) {
      const { tier = "normal" } = this.game.assessments.get(key) ?? {};
      const last = this.#tiers.get(key);
      this.#tiers.set(key, { tier });
      if (last?.tier === tier) continue;
      this.#untold.push({ subject: key, place });
      this.#changes.push({ key, from: last?.tier, byItem: last && operation.documentName === "Item" });
    }
    const now = witness.game.time.worldTime;
    if (now !== this.#time) this.#untold.push({ subject: `the time up to ${now}`, isTime: true, place });
    this.#time = now;

    const card = cardIn(operation);
    if (!card || card.recovers) return;
    const rows = operation.data.flatMap(({ flags }) => flags.burthen.card?.rows ?? []);
    const keys = rows.filter(({ plain }) => !plain).map(({ uuid }) => keyOf(uuid));
    if (card.undo && card.undo.kind !== "time") {
      this.#untold = this.#untold.filter(({ subject }) => !keys.includes(subject));
      return;
    }
    // Only a card with an Undo says which step it is about.
    const isTime = /After \d/.test(operation.data[0].content);
    const { seen } = operation.options.sent;
    if (!isTime) for (const key of keys) this.#tell(key, seen);
    else if (card.undo) this.#tell(`the time up to ${card.undo.ended}`, seen);
    else this.#unnamed.push(seen);
  }

  #tell(subject, seen) {
    const told = this.#untold.findLastIndex(
      (news) => (subject ? news.subject === subject : news.isTime) && news.place <= seen,
    );
    if (told < 0) this.fault ??= new Fault("cards", `there is a card too many about ${subject ?? "time"}`);
    else this.#untold.splice(told, 1);
    this.game.count("cards checked");
  }

  /** Fatigue is not stored as it should be, for a cause that is excused. The tab that puts it right will tell of the time. */
  putOff() {
    for (const news of this.#untold) news.isPutOff = news.isTime;
  }

  #checkHooks(client, actors) {
    const { calls, tiers } = this.#heard.get(client);
    const fail = (key, message) => new Fault("hooks", `tab ${client.tab} ${message} for ${key}`, calls);
    for (const { key, tier, previous } of calls) {
      if (tier === previous || previous !== (tiers.get(key) ?? previous)) throw fail(key, "heard a change out of turn");
      tiers.set(key, tier);
      this.game.count("hooks checked");
    }
    for (const key of tiers.keys()) if (!actors.has(key)) tiers.delete(key);
    for (const key of actors.keys()) {
      const { tier } = this.#tiers.get(key);
      const about = (news) => news.key === key;
      if (calls.filter(about).length > this.#changes.filter(about).length) throw fail(key, "heard too many changes");
      if ((tiers.get(key) ?? tier) !== tier) throw fail(key, `did not hear of ${tier}`);
      tiers.set(key, tier);
    }
    calls.length = 0;
  }

  /** With nothing in its way, a lone change of gear that changes one tier has its card. */
  #checkLoneChange() {
    const { alone, assessments } = this.game;
    for (const { key, byItem } of alone ? this.#changes : []) {
      const owed = byItem && assessments.get(key) && !key.startsWith("Scene");
      // A move adds before it takes away, so it may pass through a tier and end where it began.
      const isBack = this.#changes.find((change) => change.key === key).from === this.#tiers.get(key).tier;
      // It may also pass through several tiers, which have one card.
      const count = (list, field) => list.filter((news) => news[field] === key).length;
      if (owed && !isBack && count(this.#untold, "subject") >= count(this.#changes, "key"))
        throw new Fault("cards", `there is no card about ${key}`);
    }
  }

  check() {
    for (const seen of this.#unnamed.splice(0)) this.#tell(null, seen);
    if (this.fault) throw this.fault;
    const { world, witness } = this.game;
    const actors = actorsOn(witness);
    for (const client of this.#heard.keys()) if (!client.connected) this.#heard.delete(client);
    for (const client of world.clients) this.#checkHooks(client, actors);
    this.#checkLoneChange();
    for (const key of this.#tiers.keys()) if (!actors.has(key)) this.#tiers.delete(key);
    this.#changes = [];
    this.#untold = this.#untold.filter(({ isPutOff }) => isPutOff);
  }
}
