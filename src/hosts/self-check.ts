/** What "Check this world" needs of a game system. */
export interface SelfCheck {
  /** The type and system data of an unarmoured character with these scores, who walks 30′ or more in a round. */
  character(scores: { strength: number; con: number; dex: number }): { type: string; system: object };
  dexBonus(actor: Actor.Implementation): number;
}
