import { getProperty } from "../stand-in/objects.js";
import { Fault } from "./wire.js";

/** Ballast comes and goes by hand. Everything else is moved only by the module. */
export const BALLAST = "Ballast";

/** No item or coin of the world's actors is lost, and none is doubled. */
export class Goods {
  #last;

  constructor(game) {
    this.game = game;
  }

  #totals() {
    const { witness, table } = this.game;
    const totals = {};
    const add = (name, count) => {
      totals[name] = (totals[name] ?? 0) + Number(count);
    };
    for (const { _source } of witness.game.actors) {
      if (table.purse) add("coins", getProperty(_source, table.purse) ?? 0);
      for (const item of _source.items.filter(({ name }) => name !== BALLAST))
        add(/gold|^gp$/i.test(item.name) ? "coins" : item.name, getProperty(item, table.quantity) ?? 1);
    }
    return totals;
  }

  /** Two tabs moved one actor's things, neither having seen the whole of the other's move. */
  #crossed() {
    const { transfers } = this.game;
    return transfers.some((a) =>
      transfers.some(
        (b) => a.tab !== b.tab && a.keys.some((key) => b.keys.includes(key)) && a.from < b.to && b.from < a.to,
      ),
    );
  }

  check() {
    const [last, totals] = [this.#last, this.#totals()];
    this.#last = totals;
    if (!last) return;
    const gains = Object.keys({ ...last, ...totals }).map((name) => (totals[name] ?? 0) - (last[name] ?? 0));
    if (gains.every((gain) => gain === 0)) return;
    const cutShort = this.game.transfers.some(({ ended }) => !ended);
    if (cutShort && gains.every((gain) => gain >= 0)) this.game.count("window: a move was cut short, and doubled");
    else if (this.#crossed()) this.game.count("window: two tabs moved the same things");
    else throw new Fault("goods", "something was lost or doubled", last, totals, this.game.transfers);
  }
}
