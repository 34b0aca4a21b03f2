import { SYSTEMS } from "../../stand-in/systems/index.js";
import { UNKNOWN, WORLDBUILDING } from "../mappings.js";

const dnd5e = {
  dex: 3,
  byHand: ["run"],
  initiative: { individual: "each" },
  edits: [],
  ownScheme: { "dnd5e.encumbrance": "variant" },
  will: { passes: 13, fails: 12 },
};

/**
 * What the contract needs to know of a system, for a character with STR 13, DEX 16, WIS 10 and a speed of 40′.
 *
 * - `settings`: stored before the world starts.
 * - `dex`: the DEX bonus. `lostOn`: how much of it each kind of attack loses, or null where attacks have no kinds.
 * - `byHand`: what an overloaded character's table must apply for itself. It has `speed` where no sheet has one.
 * - `haste`: an effect key, and what to add to it for 20′ more in a round, if the system has a speed.
 * - `initiative`: which of the probe's modes are rolled by `each` combatant, and which by `side`.
 * - `edits`: a form of the probe, an input that a penalty touches, and a new value for it.
 * - `ownScheme`: the settings that turn on the host's own encumbrance.
 * - `noRolls`: the system rolls no attacks, saves or checks.
 * - `will`: the nearest faces of the die that pass and fail the Hard WIL check.
 */
export const HOSTS = [
  {
    model: SYSTEMS.ose,
    dex: 2,
    lostOn: { melee: 0, missile: 2, thrown: 2, finesse: 0 },
    byHand: ["run"],
    haste: ["system.movement.base", 60],
    initiative: { group: "side", individual: "each" },
    edits: [
      ["sheet", "system.saves.death.value", 9],
      ["sheet", "system.thac0.value", 17],
      ["Tweaks", "system.ac.mod", 2],
      ["Tweaks", "system.thac0.mod.missile", 1],
    ],
    ownScheme: { "ose.encumbranceOption": "complete" },
    will: { passes: 7, fails: 8 },
  },
  {
    ...dnd5e,
    model: SYSTEMS.dnd5e,
    // A finesse weapon falls back on Strength.
    lostOn: { melee: 0, missile: 3, thrown: 0, finesse: 2 },
    haste: ["system.attributes.movement.walk", 20],
  },
  {
    ...dnd5e,
    model: SYSTEMS["dnd5e-6"],
    lostOn: { melee: 0, missile: 3, thrown: 0, finesse: 3 },
    haste: ["system.attributes.movement.speeds.walk", 20],
  },
  {
    model: SYSTEMS["fantastic-depths"],
    dex: 2,
    lostOn: { melee: 0, missile: 2, thrown: 0, finesse: 0 },
    byHand: [],
    haste: ["system.movement.max", 60],
    initiative: {
      group: "side",
      advancedGroup: "side",
      individual: "each",
      simpleIndividual: "each",
      individualChecklist: "each",
    },
    edits: [["sheet", "system.movement.max", 150]],
    ownScheme: { "fantastic-depths.encumbrance": "expert" },
    will: { passes: 7, fails: 8 },
  },
  {
    model: SYSTEMS.basicfantasyrpg,
    dex: 2,
    lostOn: { melee: 0, missile: 2, thrown: 2, finesse: 0 },
    byHand: ["run"],
    haste: ["system.move.value", 20],
    initiative: { individual: "each" },
    edits: [
      ["sheet", "system.move.value", "30"],
      ["sheet", "system.armorClass.value", 17],
    ],
    will: { passes: 20, fails: 19 },
  },
  {
    model: SYSTEMS.dcc,
    dex: 2,
    lostOn: { melee: 0, missile: 2, thrown: 2, finesse: 0 },
    byHand: ["run"],
    haste: ["system.attributes.speed.otherMod", 20],
    initiative: { individual: "each" },
    edits: [],
    will: { passes: 13, fails: 12 },
  },
  {
    model: SYSTEMS.dolmenwood,
    dex: 2,
    lostOn: { melee: 0, missile: 2, thrown: 2, finesse: 0 },
    byHand: ["run"],
    haste: ["system.speed", 20],
    initiative: { group: "side" },
    edits: [["sheet", "system.speed", 30]],
    ownScheme: { "dolmenwood.encumbranceMethod": "weight" },
    will: { passes: 7, fails: 8 },
  },
  {
    model: SYSTEMS.shadowdark,
    dex: 3,
    // A finesse weapon falls back on Strength.
    lostOn: { melee: 0, missile: 3, thrown: 3, finesse: 2 },
    byHand: ["speed", "run"],
    initiative: { individual: "each" },
    edits: [],
    will: { passes: 15, fails: 14 },
  },
  {
    model: SYSTEMS.worldbuilding,
    settings: { "burthen.mapping": WORLDBUILDING },
    dex: 2,
    lostOn: null,
    byHand: ["run", "dexAttack"],
    haste: ["system.attributes.speed.value", 20],
    initiative: { individual: "each", withBonus: "each" },
    edits: [
      ["sheet", "system.attributes.speed.value", 25],
      ["sheet", "system.attributes.ac.value", 17],
    ],
    will: { passes: 7, fails: 8 },
  },
  {
    model: SYSTEMS.unknown,
    settings: { "burthen.mapping": UNKNOWN },
    dex: 2,
    noRolls: true,
    byHand: ["run", "dexAttack", "toHit", "saves", "checks"],
    haste: ["system.speed", 20],
    initiative: { individual: "each" },
    edits: [["sheet", "system.speed", 25]],
    will: { passes: 7, fails: 8 },
  },
];
