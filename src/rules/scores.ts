/** Low Fantasy Gaming's bonuses, for a host that has none of its own. */
export const BONUS_ROWS = [
  { from: 19, bonus: 4 },
  { from: 17, bonus: 3 },
  { from: 15, bonus: 2 },
  { from: 13, bonus: 1 },
] as const;

export const bonusFor = (score: number): number => BONUS_ROWS.find(({ from }) => score >= from)?.bonus ?? 0;
