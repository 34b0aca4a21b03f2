/** What each coin is worth in gold pieces, where the host does not say. */
export const COIN_WORTH = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, pp: 5 } as const;

export type Denomination = keyof typeof COIN_WORTH;

export const isDenomination = (key: string): key is Denomination => Object.hasOwn(COIN_WORTH, key);
