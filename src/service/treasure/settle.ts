/** Settling up: from the haul and the GM's choices to one move. */

import { COIN_WORTH } from "../../catalog/entries";
import { keyDeletion } from "../../foundry/compatibility";
import { Refusal, requireGM } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { host, isDead } from "../../hosts";
import { purseThing } from "../../hosts/belongings";
import { exact, type Fraction, sum } from "../../rules/exact";
import { goldValue } from "../../rules/gear/stacks";
import type { Portion, Thing } from "../../rules/gear/things";
import { existingStack, type Receipt, type Transfer } from "../../rules/moves/move";
import { divide } from "../../rules/sharing/divide";
import { shareFlag } from "../../storage/actor-flags";
import type { PartyId } from "../../storage/parties";
import { forecast } from "../gear/forecast";
import { makeMove } from "../mover";
import type { Forecast } from "../rating/forecast";
import { travellers } from "../rating/party";
import { activeParty, members, partyOfMember } from "../rating/roster";
import { mention } from "../rating/secrets";
import { goldText, likeThingsKey, portionsText } from "../rating/text";
import { carrierOf } from "../rating/tracking";
import { haulCarriedBy } from "./haul";

/** Where the host does not mark its retainers, they are those whom nobody plays in a party that has players. */
function isRetainer(actor: Actor.Implementation): boolean {
  if (!host().isCharacter(actor) || host().isRetainer?.(actor)) return true;
  const party = partyOfMember(actor);
  return !actor.hasPlayerOwner && party !== null && members(party).some(({ hasPlayerOwner }) => hasPlayerOwner);
}

function usualShare(actor: Actor.Implementation): number {
  if (carrierOf(actor)) return 0;
  return isRetainer(actor) ? 1 / 2 : 1;
}

const shareOf = (actor: Actor.Implementation): number =>
  isDead(actor) ? 0 : (shareFlag.get(actor)?.shares ?? usualShare(actor));

export async function setShare(actor: Actor.Implementation, shares: number): Promise<void> {
  requireGM();
  if (shareFlag.isNewer(actor)) throw new Refusal("refusal.newer", { name: actor.name });
  if (shares === shareOf(actor)) return;
  await actor.update(shares === usualShare(actor) ? keyDeletion(shareFlag.path) : shareFlag.change({ shares }));
}

/** What becomes of an object: `divide`, `keep`, `sell`, or else the UUID of the member who gets it. */
export type Fate = string;

interface SettleChoices {
  /** Left out, it is the active one. */
  readonly party?: PartyId;
  /** The stashes, and any bearers outside the party, whose haul is settled with what the party carries. */
  readonly stashes: readonly Actor.Implementation[];
  /** Both are keyed by a lot's `key`. A worth is that of one unit, in gold pieces. */
  readonly fates: Readonly<Record<string, Fate>>;
  readonly worths: Readonly<Record<string, number>>;
}

/** Identical things, whoever carries them. The coins from a sale have no stacks yet. */
export interface HaulLot extends Portion {
  readonly key: string;
  readonly worth: Fraction;
  readonly isMoney: boolean;
  readonly fate: Fate;
  readonly stacks: readonly { readonly holder: Actor.Implementation; readonly thing: Thing }[];
}

/** So many units of a lot. */
export interface LotPortion extends Portion {
  readonly lot: HaulLot;
}

export interface Heir {
  readonly actor: Actor.Implementation;
  readonly share: number;
  readonly due: Fraction;
  readonly gold: Fraction;
  readonly parts: readonly LotPortion[];
}

export interface Settlement {
  readonly lots: readonly HaulLot[];
  readonly heirs: readonly Heir[];
  readonly kept: readonly LotPortion[];
  readonly sold: readonly LotPortion[];
  readonly proceeds: Fraction;
  /** Of all that is handed out. What is kept back counts when it is settled in its turn. */
  readonly total: Fraction;
}

const FATES = ["divide", "keep", "sell"];

function gatherLots(
  { party, stashes, fates, worths }: Required<SettleChoices>,
  present: readonly Actor.Implementation[],
): HaulLot[] {
  const lots = new Map<string, HaulLot>();
  for (const holder of new Set([...travellers(party), ...stashes])) {
    for (const { thing, units } of haulCarriedBy(holder, party)) {
      const listed = goldValue({ thing, units: 1 });
      const key = likeThingsKey(thing);
      const { [key]: chosen = "divide" } = fates;
      const { [key]: typed } = worths;
      const like = lots.get(key);
      lots.set(key, {
        key,
        thing,
        units: units + (like?.units ?? 0),
        worth: typed === undefined ? listed : exact(typed),
        isMoney: thing.kind === "coin" && listed.gt(0),
        fate: FATES.includes(chosen) || present.some(({ uuid }) => uuid === chosen) ? chosen : "divide",
        stacks: [...(like?.stacks ?? []), { holder, thing }],
      });
    }
  }
  return [...lots.values()];
}

/** The fewest coins that make this much, without platinum. */
function coinsFor(gold: Fraction): HaulLot[] {
  let left = gold;
  return (["gp", "sp", "cp"] as const).flatMap((denomination) => {
    const worth = exact(COIN_WORTH[denomination]);
    const units = left.div(worth).floor().valueOf();
    left = left.sub(worth.mul(units));
    const thing = purseThing({ denomination, path: "", count: units }, null);
    return thing ? { key: denomination, thing, units, worth, isMoney: true, fate: "divide", stacks: [] } : [];
  });
}

const lotPortion = (lot: HaulLot, units = lot.units): LotPortion => ({ lot, thing: lot.thing, units });

/** The most valuable first. */
const lotPortions = (lots: readonly HaulLot[], units: readonly number[]): LotPortion[] =>
  lots
    .flatMap((lot, at) => (units[at] ? lotPortion(lot, units[at]) : []))
    .sort((a, b) => b.lot.worth.compare(a.lot.worth));

/** Never writes. While nobody has a share, everything is kept back. */
export function planSettlement(choices: SettleChoices): Settlement {
  const { party = activeParty() } = choices;
  const present = members(party);
  const shares = present.map(shareOf);
  const canDivide = shares.some((share) => share > 0);
  const lots = gatherLots({ ...choices, party }, present);
  const withFate = (fate: Fate) => lots.filter((lot) => (canDivide ? lot.fate : "keep") === fate);
  const sold = withFate("sell");
  const proceeds = sum(sold.map(({ worth, units }) => worth.mul(units))).floor(2);
  const dealt = [...withFate("divide"), ...present.flatMap(({ uuid }) => withFate(uuid)), ...coinsFor(proceeds)];
  const heirAt = new Map(present.map(({ uuid }, at) => [uuid, at]));
  const { awards, odd, total } = divide(
    dealt.map((lot) => ({ ...lot, assignedTo: heirAt.get(lot.fate) ?? null })),
    canDivide ? shares : [...shares, 1],
  );
  const heirs = present.flatMap((actor, at): Heir | [] => {
    const award = awards[at];
    return award ? { ...award, actor, share: shares[at] ?? 0, parts: lotPortions(dealt, award.units) } : [];
  });
  const kept = [...withFate("keep").map((lot) => lotPortion(lot)), ...lotPortions(dealt, odd)];
  return { lots, heirs, kept, sold: sold.map((lot) => lotPortion(lot)), proceeds, total };
}

/** Why it cannot be carried out, if so. */
export function settlementFault({ lots, heirs, sold }: Settlement) {
  if (lots.length === 0) return "settle.nothing";
  if (!heirs.some(({ share }) => share > 0)) return "settle.noShares";
  return sold.length > 0 || heirs.some(({ parts }) => parts.length > 0) ? null : "settle.allKept";
}

function transfersIn({ heirs, sold }: Settlement): Transfer[] {
  const claims = [
    ...heirs.flatMap(({ actor, parts }) => parts.map(({ lot, units }) => ({ lot, units, taker: actor }))),
    ...sold.map(({ lot, units }) => ({ lot, units, taker: null })),
  ];
  const transfers: Transfer[] = [];
  const taken = new Map<object, number>();
  // Coins go into the purse. An object that stays with its bearer stays where it is packed.
  const placeFor = ({ lot, taker }: (typeof claims)[number]) =>
    taker && { actor: taker.uuid, owner: "bearer" as const, ...(lot.isMoney && { container: null }) };

  // Each first keeps what they already carry.
  for (const ownOnly of [true, false]) {
    for (const claim of claims) {
      for (const stack of claim.lot.stacks) {
        const { holder, thing } = stack;
        const units = Math.min(claim.units, thing.units - (taken.get(stack) ?? 0));
        if (units === 0 || (ownOnly && holder !== claim.taker)) continue;
        taken.set(stack, units + (taken.get(stack) ?? 0));
        claim.units -= units;
        transfers.push({
          from: { ...existingStack(holder.uuid, { thing, units }), emptied: true },
          to: placeFor(claim),
        });
      }
    }
  }
  for (const claim of claims.filter(({ lot }) => lot.stacks.length === 0)) {
    const { name, kind, worth, denomination } = claim.lot.thing;
    transfers.push({ from: { name, kind, units: claim.units, worth: worth ?? 0, denomination }, to: placeFor(claim) });
  }
  return transfers;
}

/** What the window and the receipt both say below the members. */
export const closingLines = ({ sold, proceeds, kept, total }: Settlement): string[] => [
  ...(sold.length > 0 ? [t("settle.sold", { things: portionsText(sold), gold: goldText(proceeds) })] : []),
  ...(kept.length > 0 ? [t("settle.keptBack", { things: portionsText(kept) })] : []),
  t("settle.experience", { gold: goldText(total) }),
];

function receiptFor(settlement: Settlement): Receipt {
  const took = settlement.heirs
    .filter(({ parts }) => parts.length > 0)
    .map(({ actor, parts, gold }) =>
      t("settle.took", { name: mention(actor), things: portionsText(parts), gold: goldText(gold) }),
    );
  return { kind: "settlement", heading: t("settle.receipt"), lines: [...took, ...closingLines(settlement)] };
}

export const forecastSettlement = (settlement: Settlement): Forecast | null =>
  forecast(() => ({ transfers: transfersIn(settlement) }));

/** Refused if any stack of it has changed since it was planned. */
export const settle = (settlement: Settlement): Promise<void> =>
  makeMove(() => {
    requireGM();
    const fault = settlementFault(settlement);
    if (fault) throw new Refusal(fault);
    return { transfers: transfersIn(settlement), receipt: receiptFor(settlement) };
  });
