/** A combat of three temporary tokens, on their own scene and never the active one. */
import { Refusal } from "../../foundry/notify";
import { createCombat } from "../../foundry/staging";
import { update } from "../../foundry/writes";
import { selfCheck } from "../../hosts/self-checks";
import { isTemporary, temporaryData } from "./temporary";
import { made } from "./test-character";
import type { TestToken } from "./tokens";

export interface Fighter extends TestToken {
  readonly initiative: number;
  readonly flags?: object;
}

export const isFightOn = (): boolean => game.combats.some((combat) => combat.started && !isTemporary(combat));

/** Systems and modules react to a combat that is saved, on every screen. */
export const maySaveCombat = (): boolean => !isFightOn() && !selfCheck().announcesCombat;

export function combatData(fighters: readonly Fighter[]): object {
  const combatants = fighters.map(({ token, initiative, flags = {} }) => ({
    _id: token.id,
    tokenId: token.id,
    sceneId: token.parent?.id,
    actorId: token.actorId,
    hidden: true,
    initiative,
    flags,
  }));
  return { scene: combatants[0]?.sceneId, active: false, round: 1, turn: 0, combatants };
}

export async function saveCombat(fighters: readonly Fighter[]): Promise<Combat.Implementation> {
  if (!maySaveCombat()) throw new Refusal(isFightOn() ? "check.untried.fight" : "check.untried.announced");
  return made(await createCombat({ ...combatData(fighters), flags: temporaryData().flags }));
}

/** Not `nextRound`, with which a system may roll again, post a card or move the clock. */
export const startNextRound = (combat: Combat.Implementation): Promise<unknown> =>
  update(combat, { round: combat.round + 1, turn: 0 }, { turnEvents: false });
