export const MOST_COINS = 10_000_000;

/** Coins are whole, so a comma, point, apostrophe or space before three digits can only group thousands. */
const WHOLE = /^(?:\d*|[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3})*)$/;

export type CoinCount = { count: number } | { refused: "unreadable" | "tooMany" };

/** Reads a number of coins as people type it: `3000`, `3,000`, `3 000` or `3.000`. Nothing is none. */
export function readCoinCount(typed: string): CoinCount {
  const text = typed.normalize("NFKC").replace(/\s+/g, " ").trim();
  if (!WHOLE.test(text)) return { refused: "unreadable" };
  const count = Number(text.replace(/\D/g, ""));
  return count > MOST_COINS ? { refused: "tooMany" } : { count };
}
