/** In gold pieces. Electrum is worth more than gold here. */
export const COIN_WORTH = { pp: 100, ep: 10, gp: 1, sp: 0.1, cp: 0.01 } as const;

/** So many gold pieces, as an item keeps its value. */
export function priceOf(gold: number): Record<string, string> {
  const copper = Math.round(gold * 100);
  return { gp: String(Math.floor(copper / 100)), sp: String(Math.floor(copper / 10) % 10), cp: String(copper % 10) };
}
