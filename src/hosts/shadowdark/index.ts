import { numberAt, valueAt } from "../../foundry/data";
import { hostSetting } from "../../foundry/settings";
import type { Aspect, Host, Interception } from "../host";
import { preparedNumber } from "../prepared-numbers";
import { type Order, penalisedOrder, turnOrder } from "../turn-order";
import { inventory } from "./inventory";
import { PENALTIES, type Player } from "./penalties";

/** The feet in each move, by the system's own rules. "Far" and "special" have no number. */
const MOVES: Readonly<Record<string, number>> = { none: 0, close: 5, near: 30, doubleNear: 60, tripleNear: 90 };
const NORMAL_DC = 12;

const isPlayer = (actor: Actor.Implementation): boolean => String(actor.type) === "Player";

/** Turns then go round the table, and the rolls are replaced by places, from which no penalty can be taken. */
const isClockwise = (): boolean => Boolean(hostSetting("useClockwiseInitiative"));

const order: Interception = {
  ...turnOrder(),
  wrapper(compare: Order, a: Combatant.Implementation, b: Combatant.Implementation) {
    const seated = isClockwise() ? compare(a, b) : null;
    return penalisedOrder(seated === null ? compare : () => seated, a, b);
  },
};

/** Shadowdark. Too many slots only turn a number red, so it has no encumbrance to switch off. NPCs have no scores. */
export const shadowdark: Host = {
  inventory,
  coinsPerBurthen: 50,
  ownScheme: null,
  isCharacter: isPlayer,
  // A torch that was dropped on the map.
  isTemplate: (actor) => String(actor.type) === "Light",

  scores: (actor) => ({
    strength: numberAt(actor, "system.abilities.str.value"),
    con: numberAt(actor, "system.abilities.con.value"),
    conBonus: numberAt(actor, "system.abilities.con.mod"),
    casterLevel: numberAt(actor, "system.level.value"),
  }),

  /** Every character moves near. No sheet has that as a number, so slowing is left to the table. */
  freeSpeed(actor) {
    const walk = MOVES[isPlayer(actor) ? "near" : String(valueAt(actor, "system.move"))];
    return walk === undefined ? null : { walk, run: 2 * walk, unit: "ft" };
  },

  changes: () => [],
  interceptions: [...PENALTIES, order],
  byHand: (_actor, { initiative }): Aspect[] =>
    isClockwise() && initiative !== "last" ? ["speed", "run", "initiative"] : ["speed", "run"],

  /** A straining character's checks are Hard already. */
  async rollWill(actor) {
    const check = { skipPrompt: true, mainRoll: { dc: NORMAL_DC } };
    const roll = await (actor.system as unknown as Player).rollStatCheck("wis", check);
    return roll ? Boolean(roll.success) : null;
  },

  sheets: {
    // An NPC's sheet has no inventory.
    actor: ["inventory", "abilities"].map((tab) => ({ selector: `section.tab-${tab}`, position: "afterbegin" })),
    item: [{ selector: "section.tab-details", position: "beforeend" }],
  },

  preparedNumbers: (actor) => [preparedNumber(actor, "ac", "system.attributes.ac.value")],
};
