import { COIN_WORTH } from "../../../catalog/coins";
import { nameOf } from "../../../foundry/actors";
import { Refusal } from "../../../foundry/notify";
import { host } from "../../../hosts";
import { freeSpeedOf } from "../../../hosts/by-hand";
import type { Purse } from "../../../hosts/inventory";
import { coinsIn } from "../../../hosts/purse-things";
import { MOST_ITEMS } from "../../../rules/assess";
import type { Thing } from "../../../rules/gear/things";
import type { Terms } from "../../../rules/sharing/terms";
import { belongingsOf, currentRulebook, ratingOf } from "../../rating";
import { isRiding } from "..";

/** What the GM asks for. */
export interface Request extends Pick<Terms, "method" | "gear" | "slowest"> {
  readonly actors: readonly Actor.Implementation[];
  /** The actor that holds the hoard. */
  readonly holder: Actor.Implementation | null;
  /** A hoard that nobody holds, by denomination. */
  readonly coins: Readonly<Record<string, number>>;
  /** The members' own things may move too. */
  readonly own: boolean;
  /** Those who get no part of equal shares. */
  readonly shareless: readonly Actor.Implementation[];
}

/** The terms as the world now stands. `actors` are those of the request who are rated, in the members' order. */
export interface Situation {
  readonly actors: readonly Actor.Implementation[];
  readonly terms: Terms;
}

const USUAL_COINS = Object.keys(COIN_WORTH).map((denomination) => ({ denomination, path: "", count: 0 }));

/** The coins of this game system. */
export function currencyOf(actors: readonly Actor.Implementation[]): readonly Purse[] {
  return actors.map((actor) => host().inventory.purses(actor)).find((purses) => purses.length > 0) ?? USUAL_COINS;
}

function hoardOf({ holder, coins }: Request, members: readonly Actor.Implementation[]): readonly Thing[] {
  if (!holder)
    return currencyOf(members).flatMap((purse) => coinsIn({ ...purse, count: coins[purse.denomination] }, null) ?? []);
  if (holder.items.size > MOST_ITEMS)
    throw new Refusal("share.tooManyItems", { name: nameOf(holder), most: MOST_ITEMS });
  return members.includes(holder) ? [] : belongingsOf(holder).things;
}

export function situationOf(request: Request): Situation {
  const rulebook = currentRulebook();
  if (!rulebook) throw new Refusal("ledger.off");
  const { method, gear, slowest, own, holder, shareless } = request;
  const rated = [...new Set(request.actors)].flatMap((actor) => {
    const rating = ratingOf(actor, rulebook);
    return rating ? { actor, rating } : [];
  });
  const actors = rated.map(({ actor }) => actor);
  const members = rated.map(({ actor, rating }) => ({
    rating,
    speed: freeSpeedOf(actor),
    riding: isRiding(actor),
    gives: own || actor === holder,
    hasShare: !shareless.includes(actor),
  }));
  return { actors, terms: { rulebook, members, hoard: hoardOf(request, actors), method, gear, slowest } };
}

/** Everything that a plan depends on, as text. The rest of a rating follows from its bearer. */
export function fingerprintOf({ actors, terms }: Situation): string {
  const members = terms.members.map((member) => ({ ...member, rating: member.rating.bearer }));
  const spelt = (_key: string, value: unknown) => (typeof value === "bigint" ? String(value) : value);
  return JSON.stringify([actors.map(({ uuid }) => uuid), { ...terms, members }], spelt);
}
