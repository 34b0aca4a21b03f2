import { getProperty } from "../stand-in/objects.js";
import { actorKeyOf, Fault, keyOf } from "./wire.js";

/** Ballast comes and goes by hand. Everything else is moved by the module, and now and then counted by hand. */
export const BALLAST = "Ballast";

export const RUBY = { name: "Ruby", kind: "gem", cn: 1, worth: 20 };

const sortOf = (name) => (/gold|^gp$/i.test(name) ? "coins" : name);

function add(totals, name, count) {
  totals[sortOf(name)] = (totals[sortOf(name)] ?? 0) + Number(count);
}

/** A token's actor inherits its items, so totals are kept only over the world's actors. */
const isCounted = (end) => Boolean(end?.actor?.startsWith("Actor."));

/** The notes that a write to a user posts. */
const notesIn = ({ documentName, data }) =>
  Object.values((documentName === "User" && data[0].flags?.burthen?.moves) || {}).flatMap((text) =>
    typeof text === "string" ? JSON.parse(text) : [],
  );

/**
 * No item or coin of the world's actors is lost or doubled. What each of the module's writes really changes is measured on
 * the server, and must add up to what was typed or used up, and what the module has reported.
 */
export class Goods {
  #gained = {};
  /** By journal: each that was posted, and the moves of those that were made. */
  #journals = new Map();
  #moves = new Map();
  #journalled = new Set();
  #hoards = new Set();
  /** By the id of their card, which several tabs may report. */
  #reports = new Map();
  /** By the id of an edit by hand, how far the count that its editor saw was from the one that it landed on. */
  #unseen = new Map();
  /** By a stack's id and size, how often it was drawn on and not refilled by an Undo. */
  #drawn = new Map();
  /** By actor, the place of the last edit by hand to its goods; and the actors on which a move's write crossed one. */
  #edited = new Map();
  #crossed = new Set();
  #fault;

  constructor(game) {
    this.game = game;
    const { store } = game.world.server;
    // Asked about each write as it arrives, so also about one that changes nothing and is never stored.
    game.world.refuse((write) => this.#seeArrival(write));
    const commit = store.commit.bind(store);
    store.commit = (operation) => {
      const before = operation.options.burthen?.move && this.#totals();
      if (operation.options.counting) this.#seeEdit(operation);
      commit(operation);
      if (before) this.#seeMove(operation, before);
      else if (operation.options.counting) this.#edited.set(actorKeyOf(operation), game.wire.place);
    };
  }

  listen({ buttons }) {
    buttons.differencesFound.listen(({ id, differences }) => {
      const reports = differences.map(({ kind, surplus, stacks }) => ({ kind, surplus, ...stacks[0], card: id }));
      this.#reports.set(id, reports.filter(isCounted));
    });
  }

  /** A GM has typed a hoard of so many coins and rubies. */
  typed(coins, rubies) {
    this.#hoards.add(`${coins} ${rubies}`);
  }

  #totals() {
    const { world, table } = this.game;
    const totals = {};
    for (const actor of world.server.store.data.Actor) {
      const goods = actor.items.filter(({ name }) => name !== BALLAST);
      for (const item of goods) add(totals, item.name, getProperty(item, table.quantity) ?? 1);
      for (const holder of table.purse ? [actor, ...goods] : [])
        add(totals, "gold", getProperty(holder, table.purse) ?? 0);
    }
    return totals;
  }

  #missedEdit = (key, { options }) => this.#edited.get(key) > options.sent.seen;

  #seeArrival(write) {
    const key = write.options.burthen?.move && actorKeyOf(write);
    if (key && this.#missedEdit(key, write)) this.#crossed.add(key);
  }

  #seeEdit({ documentName, parentUuid, data, options: { burthenEdit } }) {
    if (!burthenEdit) return;
    const [[, path, saw]] = burthenEdit.saw;
    const uuid = documentName === "Item" ? `${parentUuid}.Item.${data[0]._id}` : `Actor.${data[0]._id}`;
    const { source } = this.game.world.server.store.trail(uuid).at(-1);
    this.#unseen.set(burthenEdit.id, saw - Number(getProperty(source, path)));
  }

  #seeMove(operation, before) {
    const { journal, outcome } = operation.options.burthen;
    for (const [name, count] of Object.entries(this.#totals())) add(this.#gained, name, count);
    for (const [name, count] of Object.entries(before)) add(this.#gained, name, -count);
    const key = actorKeyOf(operation);
    const isAllowed = journal ? this.#journalled.has(key) : JSON.stringify(this.#totals()) === JSON.stringify(before);
    if (key && !isAllowed) this.#fault ??= new Fault("trespass", "a step was in no journal", operation);
    for (const note of notesIn(operation)) if (note.kind === "journal") this.#seeJournal(note, operation);
    if (outcome) this.#seeOutcome(outcome);
  }

  /** Only the first outcome counts: a second is a stalled tab's. */
  #seeOutcome({ id, fault, isVoid }) {
    const { move, stale } = this.#journals.get(id) ?? {};
    this.#journals.delete(id);
    if (!move || isVoid) return;
    this.#fault ??= stale;
    if (fault === null) this.#moves.set(id, move);
  }

  /** A share makes all of a hoard that was typed. A settlement leaves no odd coin, and pays in full for what it sells. */
  #isWhole({ transfers, receipt }) {
    const [made, ended, left] = [{ coins: 0, Ruby: 0 }, { Ruby: 0 }, {}];
    for (const { from, to } of transfers) {
      const stack = `${from.actor} ${from.id}`;
      if (!from.actor) add(made, from.name, from.units);
      else if (sortOf(from.name) === "coins") left[stack] = (left[stack] ?? from.had) - from.units;
      if (!to) add(ended, from.name, from.units);
    }
    if (receipt?.kind === "settlement")
      return made.coins === ended.Ruby * RUBY.worth && Object.values(left).every((count) => count === 0);
    return made.coins + made.Ruby === 0 || this.#hoards.has(`${made.coins} ${made.Ruby}`);
  }

  #seeJournal({ id, move, steps }, operation) {
    const { world, table } = this.game;
    const seen = { move };
    this.#journals.set(id, seen);
    if (!this.#isWhole(move)) this.#fault ??= new Fault("goods", "a hoard or a haul was not handed out whole", move);
    for (const { actor } of steps) this.#journalled.add(keyOf(actor));
    for (const { from } of move.transfers) {
      const item = isCounted(from) && world.server.store.trail(`${from.actor}.Item.${from.id}`)?.at(-1);
      if (
        item &&
        Number(getProperty(item.source, table.quantity) ?? 1) !== from.had &&
        !this.#missedEdit(from.actor, operation)
      )
        seen.stale = new Fault("stale", "a move was begun on a stack that had changed", from, item.source);
    }
  }

  #draw(id, had, times) {
    const stack = `${id} ${had}`;
    this.#drawn.set(stack, (this.#drawn.get(stack) ?? 0) + times);
    if (this.#drawn.get(stack) < 0) throw new Fault("goods", "an Undo gave back the same food twice", stack);
  }

  check() {
    if (this.#fault) throw this.#fault;
    const reports = [...this.#reports.values()].flat();
    const unexplained = this.#gained;
    for (const report of reports) {
      // An edit that landed on top of a move's write: the module's own writes still add up.
      const isOnTop = this.#unseen.has(report.card);
      const isCrossed = report.kind === "crossed" ? this.#crossed.has(report.actor) : this.#edited.size > 0;
      if (!(isOnTop ? this.#unseen.get(report.card) === report.surplus : isCrossed))
        throw new Fault("stale", "a difference was reported that no crossing edit explains", report);
      if (!isOnTop) add(unexplained, report.name, -report.surplus);
    }
    for (const { from, to } of [...this.#moves.values()].flatMap(({ transfers }) => transfers)) {
      if (!isCounted(from)) add(unexplained, from.name, -from.units);
      if (!isCounted(to)) add(unexplained, from.name, from.units);
      if (!to) this.#draw(from.id, from.had, 1);
      if (from.was)
        this.#draw(from.was.id, getProperty(JSON.parse(from.was.source), this.game.table.quantity) ?? 1, -1);
    }
    if (Object.values(unexplained).some((count) => count !== 0))
      throw new Fault("goods", "something was lost or doubled", unexplained, reports, [...this.#moves.values()]);

    this.game.count("moves made", this.#moves.size);
    if (reports.length > 0) this.game.count("window: an edit by hand crossed a move, and was reported");
    this.#gained = {};
    for (const known of [this.#moves, this.#journalled, this.#edited, this.#crossed, this.#reports, this.#unseen])
      known.clear();
  }
}

/** Whether a move was asked for or begun, and has not ended. */
export function isHalfWay({ server }) {
  const notes = server.store.data.User.flatMap((user) => notesIn({ documentName: "User", data: [user] }));
  return notes.some(
    ({ kind, id }) => /request|journal/.test(kind) && !notes.some((note) => note.id === id && note.kind === "outcome"),
  );
}
