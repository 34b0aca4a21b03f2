import { nameOf } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { held } from "../../rules/moves/move";
import { makeMove } from "../mover";
import { travellers } from "../rating/party";
import { haulWith } from "./haul";
import { portionsText } from "./receipts";

/** This user's members who carry some of the haul. */
export const depositors = (): Actor.Implementation[] =>
  travellers().filter((actor) => actor.isOwner && haulWith(actor).length > 0);

/** Puts all the haul that this user's members carry into a stash. Their own things stay, even from a sack of the haul. */
export const depositHaul = (stash: Actor.Implementation): Promise<void> =>
  makeMove(() => {
    const loads = depositors().map((actor) => ({ actor, portions: haulWith(actor) }));
    if (loads.length === 0) throw new Refusal("stash.noHaul");
    const transfers = loads.flatMap(({ actor, portions }) =>
      portions.map((portion) => ({ from: { ...held(actor.uuid, portion), emptied: true }, to: { actor: stash.uuid } })),
    );
    const lines = loads.map(({ actor, portions }) =>
      t("stash.left", { name: nameOf(actor), things: portionsText(portions) }),
    );
    return { transfers, receipt: { kind: "share", heading: t("stash.deposited", { name: stash.name }), lines } };
  });
