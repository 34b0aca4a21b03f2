import { actorAt } from "../../foundry/actors";
import type { Undo } from "../../storage/card";
import { partySetting } from "../../storage/party";
import { knownRecord } from "../clock";

/** Until somebody's level changes again, or there is another rest, ruling or Undo. Time and gear do not end it. */
export function isOnOffer({ rests, travellers }: Undo): boolean {
  const isAsLeft = ({ uuid, level, edition }: Undo["travellers"][number]) => {
    const actor = actorAt(uuid);
    const record = actor && knownRecord(actor);
    return !record || (record.level === level && record.edition === edition);
  };
  return rests === partySetting.get().rests && travellers.every(isAsLeft);
}
