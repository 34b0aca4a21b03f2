import { nameOf } from "../../foundry/actors";
import { attempt } from "../../foundry/notify";
import { listText, wordText } from "../../foundry/text";
import type { Rating } from "../../rules/load/assess";
import { loadText } from "../../service/rating/text";
import { answerZeros, type ZeroChange } from "../../service/review/zeros";
import { hasOldZeros } from "../../service/settings/zero-weights";
import { type Action, BurthenWindow, templatePath } from "../common/window";

const MOST_ROWS = 100;

const summary = (rating: Rating) => ({ load: loadText(rating.load, rating), tier: wordText(rating.band.label) });

/** Offers the catalog's weights to a world that was played under 1.0.0. */
export class ZerosWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-zeros",
    window: { title: "BURTHEN.zeros.title", icon: "fa-solid fa-weight-hanging" },
    position: { width: 680 },
  };

  static override PARTS = { body: { template: templatePath("zeros"), scrollable: [".burthen-scroll"] } };

  constructor(private readonly changes: readonly ZeroChange[]) {
    super();
  }

  override onActorChanged(): void {
    // Once it is answered: here, in House rules or by another GM.
    if (!hasOldZeros()) void this.close();
  }

  /** It is offered once, so closing it is an answer too. */
  protected override _onClose(...given: [never]): void {
    super._onClose(...given);
    if (hasOldZeros()) void attempt(() => answerZeros(true));
  }

  protected context(): object {
    return {
      rows: this.changes.slice(0, MOST_ROWS).map(({ actor, before, after, names }) => ({
        name: nameOf(actor),
        things: listText(names),
        before: summary(before),
        after: summary(after),
        changesTier: before.tier !== after.tier,
      })),
      more: Math.max(0, this.changes.length - MOST_ROWS),
    };
  }

  protected readonly actions: Readonly<Record<string, Action>> = {
    accept: () => answerZeros(false),
    keep: () => answerZeros(true),
  };
}
