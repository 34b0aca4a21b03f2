import type { Change } from "../../foundry/compatibility";
import type { Wrapper } from "../../foundry/hooks";
import type { CarrierLimits } from "../../rules/load/tiers";
import { type Penalties, type Speed, slows } from "../../rules/penalties";
import type { Inventory } from "./inventory";
import type { PackSystem } from "./pack-items";

/** One thing that a load can make worse. */
export type Aspect = "speed" | "run" | "initiative" | "dexAttack" | "dexAc" | "toHit" | "ac" | "saves" | "checks";

/** As prepared, so after other effects. */
export interface Scores {
  readonly strength: number | null;
  readonly con: number | null;
  /** Null where the host has no bonus of its own. */
  readonly conBonus: number | null;
  readonly casterLevel: number | null;
}

/** A method to wrap, for penalties that have neither an effect key nor a hook. */
export interface Interception {
  /** They are shown as "apply by hand" if the method is gone. */
  readonly aspects: readonly Aspect[];
  readonly path: string;
  readonly wrapper: Wrapper;
  /** The method exists only once the game is ready. */
  readonly late?: true;
}

/** The host's own encumbrance. */
interface OwnScheme {
  /** The host's world setting that chooses it, and the choice that switches it off. */
  readonly setting: { readonly key: string; readonly off: string };
  /** In the world's settings, so that it would slow a new character. */
  isChosen(): boolean;
  isOn(actor: Actor.Implementation): boolean;
  /** `freeSpeed` as it is without this scheme, which may linger until a reload. */
  speedWhenOff(actor: Actor.Implementation): Speed | null;
  /** Removes what would go on slowing these actors after it is switched off. */
  removeEffects?(actors: readonly Actor.Implementation[]): Promise<void>;
  readonly needsReload: boolean;
}

export interface Anchor {
  readonly selector: string;
  readonly position: InsertPosition;
}

export interface Sheets {
  /** Where the load bar goes. The first that a sheet has is used; with none, it gets a header button. */
  readonly actor: readonly Anchor[];
  /** Where the item's kind and value go. */
  readonly item: readonly Anchor[];
  /** Render hooks of Application V1 forms, besides the sheets, that save an actor's prepared values. */
  readonly formHooks?: readonly string[];
  /** Inputs that show a penalised number which no effect key touches: a stored base, or one derived from a base. */
  inputs?(actor: Actor.Implementation): Readonly<Record<string, "base" | "derived">>;
}

/** A number that the host prepares, turned so that higher is better. Speeds are for one round. */
export interface PreparedNumber {
  readonly aspect: Aspect;
  readonly path: string;
  readonly value: number | null;
}

export interface RestListener {
  /** A rest this long has begun, for which the host or a calendar may move the clock. Call the result if neither will. */
  begun(seconds: number): () => void;
  slept(actor: Actor.Implementation): void;
}

/** Everything that the module knows about one game system. */
export interface Host {
  readonly inventory: Inventory;
  readonly coinsPerBurthen: number;
  readonly sheets: Sheets;
  readonly ownScheme: OwnScheme | null;
  readonly interceptions: readonly Interception[];
  /** False until the GM has said where an unknown system keeps Strength. */
  isUsable?(): boolean;
  isCharacter(actor: Actor.Implementation): boolean;
  /** Only where the host marks a character as one. */
  isRetainer?(actor: Actor.Implementation): boolean;
  isTemplate?(actor: Actor.Implementation): boolean;
  /** By the system's own rules, where it does not always set Foundry's status for the defeated. */
  isDead?(actor: Actor.Implementation): boolean;
  scores(actor: Actor.Implementation): Scores;
  /** What the host multiplies an actor's carrying capacity by, for its size and for effects. */
  sizeFactor?(actor: Actor.Implementation): number | null;
  /** The limits that the host itself gives a mount or a vehicle. */
  carrierLimits?(actor: Actor.Implementation): CarrierLimits | null;
  /** The speed without the module's penalties. For display: no change may be derived from it. */
  freeSpeed(actor: Actor.Implementation): Speed | null;
  /** How many times the rate for a round the host's headline speed is, where it has one for a turn. */
  turnRate?(): number;
  /** The miles in a day for each foot in a round, where that is not the old-school rate. */
  readonly milesPerFoot?: number;
  /** A daily rate that the actor's sheet has of its own, without the module's penalties. */
  ownMilesPerDay?(actor: Actor.Implementation): number | null;
  /** Must not depend on any value that these changes alter. */
  changes(actor: Actor.Implementation, penalties: Penalties): Change[];
  /** What those changes should move. Read from the host's results where it has them, not from the keys written. */
  preparedNumbers(actor: Actor.Implementation): readonly PreparedNumber[];
  /** What the module cannot apply to this actor. */
  byHand(actor: Actor.Implementation, penalties: Penalties): Aspect[];
  /** Rolls the Hard WIL check of a `straining` character. Null if the user called it off. */
  rollWill(actor: Actor.Implementation): Promise<boolean | null>;
  /** Registers the host's roll and sheet hooks. */
  listen?(rests: RestListener): void;
}

function aspectsOf(penalties: Penalties): Record<Aspect, boolean> {
  const { speed, run, initiative, losesDex, toHit, ac, rolls } = penalties;
  return {
    speed: slows(penalties),
    // Where running slows exactly as walking does, it needs no word of its own.
    run: run !== speed,
    initiative: initiative !== 0,
    dexAttack: losesDex,
    dexAc: losesDex,
    toHit: toHit !== 0,
    ac: ac !== 0,
    saves: rolls !== 0,
    checks: rolls !== 0,
  };
}

export const penalisedAspects = (penalties: Penalties): Aspect[] =>
  Object.entries(aspectsOf(penalties)).flatMap(([aspect, applies]) => (applies ? (aspect as Aspect) : []));

/** A roll of the system's own, and the number that it had to reach. */
export interface TestRoll {
  readonly roll: Pick<Roll, "dice" | "total">;
  readonly target?: number;
  readonly under?: true;
}

export type RollName = "attack" | "save" | "check";

/** What "Check this world" needs of a game system. */
export interface SelfCheck {
  /** The type and system data of an unarmoured character with these scores, who walks 30′ or more in a round. */
  character(scores: { strength: number; con: number; dex: number }): { type: string; system: object };
  dexBonus(actor: Actor.Implementation): number;
  readonly item: PackSystem["item"];
  /** Those that can be made with no dialog, and that show players nothing but a chat message. */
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
