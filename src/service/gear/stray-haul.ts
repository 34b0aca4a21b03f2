/** Haul that has left the party with its bearer: a mule whose rider got down, or a member who was left behind. */
import { deltaOf, unlinkedTokens } from "../../foundry/actors";
import { flagsOf } from "../../foundry/data";
import { travellers } from "../rating/party";
import { isTracked } from "../rating/tracking";
import { haulSetDownBy, haulWith } from "./haul";

const isMarked = (item: object): boolean => flagsOf(item).haul === true;

/** Tracked actors only: what a merchant has bought keeps its mark, and is spent. The marks spare reading all gear. */
export function strayBearers(): Actor.Implementation[] {
  const party = new Set(travellers());
  const tokens = unlinkedTokens().flatMap((token) => (deltaOf(token).items?.some(isMarked) && token.actor) || []);
  return [...game.actors.filter(({ items }) => items.some(isMarked)), ...tokens].filter(
    (actor) => !party.has(actor) && isTracked(actor) && haulWith(actor).length + haulSetDownBy(actor).length > 0,
  );
}
