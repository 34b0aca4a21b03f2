import { nameOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { marked, markOf } from "../../foundry/writes";
import { portionsText } from "../gear/receipts";
import { travellers } from "../party";
import { ratingOf } from "../rating";
import { roadNews } from "../signals";
import { isFar, onTheGround } from "./packs";

function remind({ combatants }: Combat.Implementation): void {
  const fighters = combatants.contents.flatMap(({ actor }) => (actor?.hasPlayerOwner ? actor : []));
  const lines = [...new Set([...travellers(), ...fighters])].flatMap((actor) => {
    const lying = ratingOf(actor) ? onTheGround(actor).filter((place) => !isFar(actor, place)) : [];
    const things = portionsText(lying.map(({ thing }) => ({ thing, units: thing.units })));
    return lying.length > 0 ? { actor, text: t("packs.lying", { name: nameOf(actor), things }) } : [];
  });
  if (lines.length > 0) roadNews.send({ heading: t("packs.reminder"), tolls: [], lines, undo: null, recovers: true });
}

/** When a combat ends, the tab that ended it says what is still on the ground. */
export function remindAfterCombat(): void {
  Hooks.on("preDeleteCombat", (_combat, options) => void Object.assign(options, marked({})));
  Hooks.on("deleteCombat", (combat, options) => void (markOf(options)?.thisTab && remind(combat)));
}
