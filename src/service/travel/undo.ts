/** Takes back all of one march, camp or rest. What has been deleted since is passed over. */
import { actorAt } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { waited } from "../../rules/fatigue";
import { held, type Transfer } from "../../rules/moves/move";
import type { Undo } from "../../storage/card";
import { knownRecord } from "../clock";
import { changeFatigue, forAll } from "../clock/fatigue";
import { leadClock } from "../clock/steps";
import { placeOn } from "../gear/carried";
import { makeMove } from "../gear/mover";
import { haltToRest, setMarching, setMember } from "../party";
import { carry, refusalToBear } from "./carry";
import { order } from "./orders";
import { isOnOffer } from "./undo-offer";

function gearBack({ eaten, leftovers, setDown }: Undo): Transfer[] {
  const whole = (items: Undo["setDown"], to: (actor: string) => Transfer["to"]): Transfer[] =>
    items.flatMap(({ uuid, id }) => {
      const actor = actorAt(uuid);
      const thing = actor && placeOn(actor, id)?.thing;
      return thing ? { from: held(uuid, { thing, units: thing.units }), to: to(uuid) } : [];
    });
  const uneaten = eaten.flatMap(({ uuid, id, name, units, source }): Transfer | [] => {
    const made = { name, units, kind: "food", worth: 0, denomination: null, was: { id, source } } as const;
    return actorAt(uuid) ? { from: made, to: { actor: uuid } } : [];
  });
  return [...uneaten, ...whole(leftovers, () => null), ...whole(setDown, (actor) => ({ actor, ground: null }))];
}

async function partyBack({ left, carried }: Undo): Promise<void> {
  for (const actor of left.flatMap((uuid) => actorAt(uuid) ?? [])) await setMember(actor, true);
  for (const { uuid, bearers } of carried.toReversed()) {
    const passenger = actorAt(uuid);
    if (!passenger) continue;
    const able = bearers
      .flatMap((bearer) => actorAt(bearer) ?? [])
      .filter((bearer) => !refusalToBear(bearer, passenger));
    await carry(passenger, able);
  }
}

export const takeBack = (undo: Undo): Promise<void> =>
  order(async () => {
    if (!isOnOffer(undo)) throw new Refusal("card.tooLate");
    // First, since it may be refused, and then nothing has changed.
    await makeMove(() => ({ transfers: gearBack(undo) }));
    await haltToRest();
    const since = Math.max(0, game.time.worldTime - undo.ended);
    if (undo.advanced > 0) await leadClock(-undo.advanced);
    await forAll(
      undo.travellers.map(async ({ uuid, before }) => {
        const actor = actorAt(uuid);
        if (actor && knownRecord(actor)) await changeFatigue(actor, () => waited(before, since));
      }),
    );
    await partyBack(undo);
    await setMarching(undo.wasMarching);
  });
