/** The ability scores that a ruleset may take a capacity from. */

export const SCORE_NAMES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;

export type ScoreName = (typeof SCORE_NAMES)[number];

export interface Score {
  /** Null where the actor has none. */
  readonly value: number | null;
  /** Null where the host has no modifier of its own. */
  readonly modifier: number | null;
}

export type ScoreSheet = Readonly<Partial<Record<ScoreName, Score>>>;

export const scoreSheet = (scoreOf: (name: ScoreName) => Score): ScoreSheet =>
  Object.fromEntries(SCORE_NAMES.map((name) => [name, scoreOf(name)]));

/** Low Fantasy Gaming's bonuses, for a host that has none of its own. */
export const SCORE_BONUSES = [
  { from: 19, bonus: 4 },
  { from: 17, bonus: 3 },
  { from: 15, bonus: 2 },
  { from: 13, bonus: 1 },
] as const;

export const scoreBonus = (score: number): number => SCORE_BONUSES.find(({ from }) => score >= from)?.bonus ?? 0;
