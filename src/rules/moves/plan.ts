import type { Phrase } from "../phrase";
import { arrive } from "./arrive";
import { isHeld, type Move, type Transfer } from "./move";
import { noteRefund, putBack } from "./put-back";
import { Refused } from "./refused";
import { Shelf } from "./shelf";
import type { Snapshot } from "./snapshot";
import type { Step } from "./steps";
import { madeParcel, type Parcel, placeOf, take } from "./take";

function stepsFor({ transfers }: Move, snapshot: Snapshot): Step[] {
  const shelves = new Map(
    [...snapshot.holdings].map(([actor, holding]) => [actor, new Shelf(actor, holding, snapshot.layout)]),
  );

  function shelfOf(actor: string, { from }: Transfer, fault: "move.giverGone" | "move.takerGone"): Shelf {
    const shelf = shelves.get(actor);
    if (!shelf) throw new Refused(fault, { name: from.name });
    return shelf;
  }

  function parcelOf(transfer: Transfer): Parcel {
    const { from, to } = transfer;
    if (isHeld(from)) {
      const fate = to ? (to.actor === from.actor ? "stays" : "goes") : "ends";
      return take(shelfOf(from.actor, transfer, "move.giverGone"), from, fate, snapshot);
    }
    if (!Number.isSafeInteger(from.units) || from.units < 1) throw new Refused("move.uncountable", { name: from.name });
    return madeParcel(from, snapshot);
  }

  const depthOf = (transfer: Transfer): number =>
    isHeld(transfer.from) ? placeOf(shelfOf(transfer.from.actor, transfer, "move.giverGone"), transfer.from).depth : 0;

  // The innermost first, so that a container goes with whatever the move has left in it.
  const parcels = transfers
    .toSorted((a, b) => depthOf(b) - depthOf(a))
    .map((transfer) => ({ transfer, parcel: parcelOf(transfer) }));
  // Things are picked up last and the outermost first, so that each finds its container carried again.
  const pickUps = parcels.filter(({ transfer }) => transfer.to?.ground === null);
  const arrivals = [
    ...parcels.filter(({ transfer }) => transfer.to?.ground !== null),
    ...pickUps.toSorted((a, b) => depthOf(a.transfer) - depthOf(b.transfer)),
  ];
  for (const { transfer, parcel } of arrivals) {
    const { from, to } = transfer;
    if (!to) continue;
    if (!isHeld(from) && from.refund) noteRefund(shelfOf(to.actor, transfer, "move.takerGone"), from);
    if (!isHeld(from) && from.was) {
      putBack(shelfOf(to.actor, transfer, "move.takerGone"), from, from.was);
      continue;
    }
    const stays = isHeld(from) && from.actor === to.actor;
    arrive(shelfOf(to.actor, transfer, "move.takerGone"), { ...to, parcel, stays }, snapshot);
  }
  for (const shelf of shelves.values()) shelf.listContents();
  return [...shelves.values()].flatMap((shelf) => shelf.steps());
}

/** The steps that make a move, or the reason that it cannot be made. There are none if all is as it asks. */
export function planMove(move: Move, snapshot: Snapshot): { readonly steps: Step[] } | { readonly refused: Phrase } {
  try {
    return { steps: stepsFor(move, snapshot) };
  } catch (error) {
    if (error instanceof Refused) return { refused: error.reason };
    throw error;
  }
}
