/** Haul that has left the party with its bearer: a mule whose rider got down, or a member who was left behind. */
import { deltaOf, unlinkedTokens } from "../../foundry/actors";
import { flagsOf } from "../../foundry/data";
import { travellers } from "../party";
import { haulSetDownBy, haulWith } from "./haul";
import { stashOf } from "./stashes";

const isMarked = (item: object): boolean => flagsOf(item).haul === true;

/** Those who have some of the haul, and are neither travelling nor a stash. The marks spare reading everybody's gear. */
export function strayBearers(): Actor.Implementation[] {
  const party = new Set(travellers());
  const tokens = unlinkedTokens().flatMap((token) => (deltaOf(token).items?.some(isMarked) && token.actor) || []);
  return [...game.actors.filter(({ items }) => items.some(isMarked)), ...tokens].filter(
    (actor) => !party.has(actor) && !stashOf(actor) && haulWith(actor).length + haulSetDownBy(actor).length > 0,
  );
}
