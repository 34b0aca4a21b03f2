/**
 * The house rule Keep backpacks packed. It packs only gear that has arrived and that nobody has put anywhere since, so it
 * undoes neither a player's choice nor one of the module's own moves.
 */
import { isInWorld } from "../../foundry/actors";
import { flagPath, storedAt, valueAt } from "../../foundry/data";
import { markOf } from "../../foundry/documents";
import { onDocuments } from "../../foundry/hooks";
import { MODULE_ID } from "../../foundry/module";
import { Refusal } from "../../foundry/notify";
import { host } from "../../hosts";
import { isWeapon, lightensTier, type Packing } from "../../rules/advice/packing";
import { isMovable, type Thing } from "../../rules/gear/things";
import type { Rating } from "../../rules/load/assess";
import { deepEqual } from "../../rules/memoize";
import { makeMoveOnce } from "../mover";
import { currentRulebook, ratingOf } from "../rating";
import { isTestCharacter, isTracked } from "../rating/tracking";
import { houseRules } from "../settings";
import { isInCombat } from "../sync/initiative";
import { holdJobs } from "../sync/queue";
import { isWriterFor, reportFault } from "../sync/writer";
import { packingFor, packingToMove } from "./backpack";
import { findThing } from "./transfers";

/** By item id, the units that a stack had before it grew: 0 for a new item. */
type Gains = Map<string, number>;

interface Arrivals {
  /** Gains that have not been considered yet. */
  readonly latest: Gains;
  /** Includes earlier gains that did not need packing then, but may once more arrives. */
  readonly all: Gains;
  isScheduled: boolean;
  /** The actor's things after the latest gains were dealt with. */
  outcome?: readonly Thing[] | undefined;
}

const arrivals = new WeakMap<Actor.Implementation, Arrivals>();

const isRuleOn = (): boolean =>
  houseRules().keepPacked === true && currentRulebook()?.ruleset.options.fields.keepPacked !== undefined;

const isKeptPacked = (actor: Actor.Implementation): boolean =>
  isRuleOn() && isInWorld(actor) && isWriterFor(actor) && isTracked(actor) && !isTestCharacter(actor);

/** Whether the last thing to change this actor's gear was gaining some, out of combat and under the house rule. */
export function lastChangeWasGain(actor: Actor.Implementation, { input }: Rating): boolean {
  const outcome = arrivals.get(actor)?.outcome;
  return outcome !== undefined && deepEqual(outcome, input.things) && !isInCombat(actor);
}

const unitsGained = (gains: Gains, { id, units }: Thing): number => units - (gains.get(id) ?? units);

/**
 * A penalised actor's new backpack is filled. Other gains are packed only if that lightens the tier: just the latest,
 * if that gives the same tier as all of them.
 */
function packingDue(actor: Actor.Implementation, rating: Rating, { latest, all }: Arrivals): Packing | null {
  const { input, backpack } = rating;
  const hasGained = input.things.some((thing) => isMovable(thing) && unitsGained(latest, thing) > 0);
  if (!hasGained || !backpack || input.carrier) return null;
  const isNewBackpack = latest.get(backpack.thing.id) === 0;
  if (isNewBackpack) for (const { id, containerId } of input.things) if (!containerId) all.set(id, 0);
  if (rating.tier === "normal" || isInCombat(actor)) return null;
  if (isNewBackpack) return packingFor(actor, rating);

  const ofAll = packingFor(actor, rating, (thing) => unitsGained(all, thing));
  if (!ofAll || !lightensTier(ofAll, rating)) return null;
  const ofLatest = packingFor(actor, rating, (thing) => (isWeapon(thing) ? 0 : unitsGained(latest, thing)));
  return ofLatest?.after.tier === ofAll.after.tier ? ofLatest : ofAll;
}

async function packArrivals(actor: Actor.Implementation, arrived: Arrivals): Promise<void> {
  // Lets every hook of the same operation fire first.
  await Promise.resolve();

  function plan(): Packing | null {
    const rating = isKeptPacked(actor) ? ratingOf(actor) : null;
    return rating && packingDue(actor, rating, arrived);
  }
  function finish(): void {
    arrived.isScheduled = false;
    // A new character may get their gear before their Strength.
    if (!isKeptPacked(actor) || ratingOf(actor)) arrived.latest.clear();
  }

  let planned: Gains | undefined;
  try {
    if (!plan()) return;
    // Planned again after any other move: more may have arrived, or the writer's other tab may have packed it all.
    await makeMoveOnce(() => {
      for (const [id, units] of planned ?? []) if (arrived.all.has(id)) arrived.latest.set(id, units);
      const move = packingToMove(actor, plan());
      planned = new Map(arrived.latest);
      finish();
      return move;
    });
  } catch (error) {
    // After a refusal the gear stays where it is, and the tier's card offers Pack.
    if (!(error instanceof Refusal)) reportFault(actor, error);
  } finally {
    if (!planned) finish();
    arrived.outcome = ratingOf(actor)?.input.things;
  }
}

/** The actor's effect waits meanwhile, so neither it nor a card shows the tier in between. */
function schedulePacking(actor: Actor.Implementation): void {
  const arrived = arrivals.get(actor);
  if (!arrived || arrived.latest.size === 0 || arrived.isScheduled) return;
  arrived.isScheduled = true;
  void holdJobs([(actor.token ?? actor).uuid ?? ""], () => packArrivals(actor, arrived));
}

const isInContainer = (item: Item.Implementation): boolean =>
  Boolean(storedAt(item, host().inventory.paths.container ?? flagPath("packed")));

function recordGain(actor: Actor.Implementation, { id }: Item.Implementation, unitsBefore: number): void {
  if (!id || !isKeptPacked(actor)) return;
  const arrived = arrivals.get(actor) ?? { latest: new Map(), all: new Map(), isScheduled: false };
  arrivals.set(actor, arrived);
  for (const gains of [arrived.latest, arrived.all]) gains.set(id, Math.min(unitsBefore, gains.get(id) ?? unitsBefore));
  schedulePacking(actor);
}

function forgetGain(actor: Actor.Implementation, { id }: Item.Implementation): void {
  arrivals.get(actor)?.latest.delete(id ?? "");
  arrivals.get(actor)?.all.delete(id ?? "");
}

/** Only the client that changes a quantity still has the old one, so it sends that along in the write's options. */
const unitsBeforePath = ({ id }: Item.Implementation): string => `${MODULE_ID}UnitsBefore.${id}`;

function sendUnitsBefore(item: Item.Implementation, changes: object, options: object): void {
  const { quantity } = host().inventory.paths;
  if (!item.actor || !quantity || valueAt(changes, quantity) === undefined || markOf(options) || !isRuleOn()) return;
  const units = findThing(item.actor, item.id)?.thing.units;
  if (units !== undefined) foundry.utils.setProperty(options, unitsBeforePath(item), units);
}

export function keepBackpacksPacked(): void {
  Hooks.on("preUpdateItem", sendUnitsBefore);
  onDocuments("Item", (item, { action, options }) => {
    const { actor } = item;
    if (!actor) return;
    if (action === "delete" || markOf(options) || isInContainer(item)) return forgetGain(actor, item);
    const unitsBefore = action === "create" ? 0 : valueAt(Object(options), unitsBeforePath(item));
    if (typeof unitsBefore === "number") recordGain(actor, item, unitsBefore);
  });
  onDocuments("Actor", (actor, { action }) => {
    if (action === "update") schedulePacking(actor);
    if (action === "create") for (const item of actor.items) if (!isInContainer(item)) recordGain(actor, item, 0);
  });
}
