/** Settling up: divides the haul by value, in shares. */
import { exact, type Fraction, maxOf, minOf, sum, ZERO } from "../exact";

/** Pieces that are all alike. */
export interface LikePieces {
  readonly units: number;
  /** Of one, in gold pieces. */
  readonly worth: Fraction;
  /** Money is all handed out, down to the odd coins. An object goes only to somebody whose share has room for it. */
  readonly isMoney: boolean;
  /** Money that may be changed for smaller coins. Its worth is a whole number of coppers. */
  readonly mayChange: boolean;
  /** The index of the share that gets it all, whatever its size. */
  readonly assignedTo: number | null;
}

export const COPPER = exact("1/100");

export interface Payment {
  readonly gold: Fraction;
  /** Of each lot, in the lots' order. */
  readonly units: readonly number[];
  /** The part of the gold that is paid in new coins. */
  readonly cash: Fraction;
}

export interface Award extends Payment {
  /** Their share of the total. */
  readonly due: Fraction;
}

/** What there is to hand out. `cash` is the gold from a sale, or from coins that have been changed. */
export interface Pot {
  readonly lots: readonly LikePieces[];
  readonly cash: Fraction;
}

export interface Division {
  /** In the order of the shares. */
  readonly awards: readonly Award[];
  /** Of each lot, the units that fit nobody's share. */
  readonly odd: readonly number[];
  /** Of all that is handed out. */
  readonly total: Fraction;
}

const COPPERS: LikePieces = { units: 0, worth: COPPER, isMoney: true, mayChange: false, assignedTo: null };

interface Account {
  readonly share: Fraction;
  readonly units: number[];
  /** The gold that they are still to get. */
  owed: Fraction;
}

const totalWorth = (lots: readonly LikePieces[], units: readonly number[]): Fraction =>
  sum(lots.map(({ worth }, at) => worth.mul(units[at] ?? 0)));

/** Whoever was assigned more than their share keeps it, and the others divide what is left. */
function setOwed(accounts: readonly Account[], lots: readonly LikePieces[], total: Fraction): void {
  const assigned = (account: Account) => totalWorth(lots, account.units);
  const over = accounts.filter(({ share }) => share.equals(0));
  for (;;) {
    const rest = accounts.filter((account) => !over.includes(account));
    const oneShare = total.sub(sum(over.map(assigned))).div(sum(rest.map(({ share }) => share)));
    for (const account of accounts)
      account.owed = over.includes(account) ? ZERO : oneShare.mul(account.share).sub(assigned(account));
    const more = rest.filter(({ owed }) => owed.lt(0));
    if (more.length === 0) return;
    over.push(...more);
  }
}

/** Deals one lot in proportion to what each is owed, so that nobody gets all the copper. Returns the units left over. */
function deal(
  accounts: readonly Account[],
  { worth, isMoney, mayChange }: LikePieces,
  at: number,
  units: number,
): number {
  let left = units;
  function hand(account: Account, count: number): void {
    account.units[at] = (account.units[at] ?? 0) + count;
    account.owed = account.owed.sub(worth.mul(count));
    left -= count;
  }
  const owed = sum(accounts.map((account) => maxOf(account.owed, ZERO)));
  for (const account of accounts)
    if (account.owed.gt(0)) hand(account, account.owed.mul(units).div(owed).floor().valueOf());
  while (left > 0) {
    const mostOwed = accounts.reduce((most, account) => (account.owed.gt(most.owed) ? account : most));
    if ((!isMoney || mayChange) && mostOwed.owed.lt(worth)) break;
    hand(mostOwed, 1);
  }
  return left;
}

/** Keeping a gem back lowers every share, so another may no longer fit. This bounds how often the deal is redone. */
const MOST_ROUNDS = 100;

/** At least one share must be above 0. Coins that fit nobody's share are changed, so they are neither awarded nor odd. */
export function divide(lots: readonly LikePieces[], shares: readonly number[], cash = ZERO): Division {
  const odd = lots.map(({ units, worth, assignedTo }) => (assignedTo === null && worth.equals(0) ? units : 0));
  // Coins come last, since they can make up any difference.
  const inOrder = [...lots.entries()]
    .filter(([, { assignedTo }]) => assignedTo === null)
    .sort(([, a], [, b]) => Number(a.isMoney) - Number(b.isMoney) || b.worth.compare(a.worth));
  const totalNow = () => sum(lots.map(({ units, worth }, at) => worth.mul(units - (odd[at] ?? 0)))).add(cash);

  function round(): Account[] {
    const accounts = shares.map((share, place) => ({
      share: exact(share),
      units: lots.map(({ units, assignedTo }) => (assignedTo === place ? units : 0)),
      owed: ZERO,
    }));
    setOwed(accounts, lots, totalNow());
    const sharers = accounts.filter(({ share }) => share.gt(0));
    let change = cash;
    for (const [at, lot] of inOrder) {
      const rest = deal(sharers, lot, at, lot.units - (odd[at] ?? 0));
      if (lot.mayChange) change = change.add(lot.worth.mul(rest));
      else odd[at] = (odd[at] ?? 0) + rest;
    }
    // The change is dealt as one more lot, of coppers.
    deal(sharers, COPPERS, lots.length, change.div(COPPER).valueOf());
    return accounts;
  }

  for (let rounds = 1; ; rounds++) {
    const before = totalNow();
    const accounts = round();
    const total = totalNow();
    if (total.lt(before) && rounds < MOST_ROUNDS) continue;
    const oneShare = total.div(sum(accounts.map(({ share }) => share)));
    const awards = accounts.map(({ share, units }) => ({
      due: oneShare.mul(share),
      gold: totalWorth([...lots, COPPERS], units),
      units: units.slice(0, lots.length),
      cash: COPPER.mul(units[lots.length] ?? 0),
    }));
    return { awards, odd, total };
  }
}

/** Pays in the largest coins first, and changes one if it must. It pays less than is asked if the money runs out. */
export function payFrom(pot: Pot, asked: Fraction): { readonly paid: Payment; readonly rest: Pot } {
  const lots = pot.lots.map((lot) => ({ ...lot }));
  const money = lots.filter(({ isMoney, assignedTo }) => isMoney && assignedTo === null);
  money.sort((a, b) => b.worth.compare(a.worth));
  const gold = asked.floor(2);
  let [owed, { cash }] = [gold, pot];
  for (const lot of money) {
    const count = Math.min(lot.units, owed.div(lot.worth).floor().valueOf());
    lot.units -= count;
    owed = owed.sub(lot.worth.mul(count));
  }
  const units = lots.map((lot, at) => (pot.lots[at]?.units ?? 0) - lot.units);
  const changed = owed.gt(cash) && money.findLast((lot) => lot.mayChange && lot.units > 0);
  if (changed) {
    changed.units--;
    cash = cash.add(changed.worth);
  }
  const inCash = minOf(owed, cash).floor(2);
  return { paid: { gold: gold.sub(owed).add(inCash), units, cash: inCash }, rest: { lots, cash: cash.sub(inCash) } };
}
