import type { PackSystem } from "./pack-items";

/** A roll of the system's own, and the number that it had to reach. */
export interface TestRoll {
  readonly roll: Pick<Roll, "dice" | "total">;
  readonly target?: number;
  readonly under?: true;
}

export type RollName = "attack" | "save" | "check";

export interface TestScores {
  readonly strength: number;
  readonly con: number;
  readonly dex: number;
}

/** The scores in the shape that most systems give `system.abilities`. */
export const abilityValues = ({ strength, con, dex }: TestScores): object => ({
  str: { value: strength },
  con: { value: con },
  dex: { value: dex },
});

/** What "Check this world" needs of a game system. */
export interface SelfCheck {
  /** The type and system data of an unarmoured character with these scores, who walks 30′ or more in a round. */
  character(scores: TestScores): { type: string; system: object };
  dexBonus(actor: Actor.Implementation): number;
  readonly item: PackSystem["item"];
  /** The rolls that can be made with no dialog, and that show players nothing but a chat message. */
  readonly rolls?: Partial<
    Record<RollName, (actor: Actor.Implementation, bow: Item.Implementation) => Promise<TestRoll>>
  >;
  /** Each of those rolls posts a message, which the check waits for and stops. */
  readonly postsRolls?: true;
  /** The system tells the players of every combat that is made or deleted. */
  readonly announcesCombat?: true;
  /** The system logs an error for an effect that adds a fraction to a whole number. */
  readonly refusesFractions?: true;
  /** Deletes a container as the sheet does, where that also takes out what is in it. */
  deleteContainer?(actor: Actor.Implementation, container: Item.Implementation): Promise<unknown>;
}
