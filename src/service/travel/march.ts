/** A march that the GM orders: its forecast, and moving the clock to the goal or the first standstill. */

import { actorAt } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { listText, t } from "../../foundry/text";
import { HOUR, NO_FATIGUE } from "../../rules/fatigue";
import { hasFatigue } from "../../rules/load/assess";
import type { Speed } from "../../rules/penalties";
import { MAX_MARCH_HOURS, type MarchForecast, type MarchGoal, simulateMarch } from "../../rules/travel/march";
import { fromMiles, type Pace } from "../../rules/travel/pace";
import type { Undo } from "../../storage/message-flags";
import type { PartyId } from "../../storage/parties";
import type { TravelReport } from "../base/signals";
import { isWorthReporting } from "../clock/cards";
import { fatigueNow, testFatigueWrite } from "../clock/fatigue";
import { advanceTimeFor, carry, setMarching, startNewMarch } from "../party";
import { thingsOnGround } from "../party/packs";
import { removeMember } from "../party/roster";
import { currentRulebook, ratingOf } from "../rating";
import { partyPace, travellers, walkers } from "../rating/party";
import { bearersOf, passengersOf } from "../rating/passengers";
import { isMember, partyRecord } from "../rating/roster";
import { isKnown, mention, nameOf } from "../rating/secrets";
import { durationText, speedText } from "../rating/text";
import { addTravellers, beginUndo, fatigueChangesSince, postOrderCard, runOrder, setPausedMarch } from "./orders";

/** The party window's rows show the rest. */
const MAX_NAMES = 2;

/** `4.5 miles`, or in a world of metres `6.8 km`. */
export const milesText = (miles: number, unit: Speed["unit"]): string =>
  t(unit === "m" ? "unit.kilometres" : "unit.miles", { count: Math.round(fromMiles(miles, unit) * 10) / 10 });

/** The true pace, naming only those whom this user knows. */
export function paceText({ speed, setBy, even }: Pace<Actor.Implementation>): string {
  const key = speed.walk > 0 ? "party.pace" : "party.stopped";
  const named = even ? [] : setBy.filter(isKnown).map(nameOf);
  const figures = { speed: speedText(speed), names: listText(named, MAX_NAMES) };
  return t(named.length > 0 ? key : `${key}All`, figures);
}

/** Why the actor is at a standstill. */
export const standstillText = (actor: Actor.Implementation, name = nameOf(actor)): string =>
  t(`march.standstill.${ratingOf(actor)?.condition ?? "laden"}`, { name });

/** Who will tire or collapse and when, and how far the party gets: a sentence each. */
export function forecastTexts(forecast: MarchForecast<Actor.Implementation>, unit: Speed["unit"]): string[] {
  const { seconds, miles, tirings, stoppedBy } = forecast;
  const warnings = [...new Set(tirings.map(({ who }) => who))].flatMap((who) => {
    const [name, own] = [nameOf(who), tirings.filter((tiring) => tiring.who === who)];
    const levels = own.filter(({ collapses }) => !collapses);
    const [first, last, collapse] = [levels[0], levels.at(-1), own.find(({ collapses }) => collapses)];
    const tiresText =
      first &&
      last &&
      t(first === last ? "march.tires" : "march.tiresOn", {
        name,
        time: durationText(first.at),
        level: last.level,
        end: durationText(last.at),
      });
    return [tiresText ?? [], collapse ? t("march.collapses", { name, time: durationText(collapse.at) }) : []].flat();
  });
  if (seconds === 0) return stoppedBy.map((actor) => standstillText(actor));
  const figures = { time: durationText(seconds), distance: milesText(miles ?? 0, unit), names: stoppedBy.map(nameOf) };
  const outcome = stoppedBy.length > 0 ? "march.willStop" : "march.willCover";
  const isEasy = warnings.length === 0 && currentRulebook()?.ruleset.features.fatigue;
  return [...(isEasy ? [t("march.nobodyTires")] : warnings), t(miles === null ? `${outcome}Time` : outcome, figures)];
}

export function forecastMarch(party: PartyId, goal: MarchGoal): MarchForecast<Actor.Implementation> {
  const members = walkers(party).map((walker) => {
    const rating = ratingOf(walker.who);
    return { ...walker, rating, fatigue: rating ? fatigueNow(walker.who, rating) : NO_FATIGUE };
  });
  return simulateMarch(members, goal, partyRecord(party).terrain);
}

export function goalInHours(hours: number): MarchGoal {
  if (typeof hours !== "number" || !(hours > 0 && hours <= MAX_MARCH_HOURS)) {
    throw new Refusal("march.hours", { typed: String(hours), most: MAX_MARCH_HOURS });
  }
  return { seconds: Math.max(1, Math.round(hours * HOUR)) };
}

/** The forecast of a march that can be ordered. */
export function checkedForecast(party: PartyId, goal: MarchGoal): MarchForecast<Actor.Implementation> {
  if (travellers(party).length === 0) throw new Refusal("party.empty");
  const ahead = forecastMarch(party, goal);
  if ("miles" in goal && ahead.miles === null) throw new Refusal("march.noSpeed");
  if (!ahead.arrives && ahead.stoppedBy.length === 0) throw new Refusal("march.tooFar", { most: MAX_MARCH_HOURS });
  return ahead;
}

/** The server rejected a write. Foundry has already shown the reason. */
export class SaveError extends Error {}

async function withSaveError(write: Promise<void>): Promise<void> {
  try {
    await write;
  } catch (error) {
    throw error instanceof Refusal || !(error instanceof Error) ? error : new SaveError(error.message);
  }
}

/** If Fatigue cannot be stored, fails once before time advances, not several times for each marcher after it. */
async function requireWritable(party: PartyId): Promise<void> {
  const tiring = walkers(party).find(({ who }) => {
    const rating = ratingOf(who);
    return rating && hasFatigue(rating, rating.input) && rating.tier !== "normal";
  });
  if (tiring) await withSaveError(testFatigueWrite(tiring.who));
}

export class March {
  seconds = 0;
  miles = 0;
  /** The actors who cannot go on. While there are any, the march waits for the GM and other orders are refused. */
  stoppedBy: readonly Actor.Implementation[] = [];
  readonly #goal: MarchGoal;
  readonly #undo: Undo;
  readonly #lines: TravelReport["lines"][number][] = [];
  /** A brief march, such as a dungeon turn, posts a card only if something happened. */
  readonly #isBrief: boolean;

  private constructor(party: PartyId, goal: MarchGoal, isBrief: boolean) {
    this.#undo = beginUndo(party, "march");
    this.#goal = goal;
    this.#isBrief = isBrief;
  }

  /** Resolves at the goal, or at a standstill. */
  static start(party: PartyId, goal: MarchGoal, isBrief = false): Promise<March> {
    return runOrder(async () => {
      checkedForecast(party, goal);
      const march = new March(party, goal, isBrief);
      await march.#advance();
      return march;
    });
  }

  async #advance(): Promise<void> {
    const [goal, { party }] = [this.#goal, this.#undo];
    const left = "miles" in goal ? { miles: goal.miles - this.miles } : { seconds: goal.seconds - this.seconds };
    const { seconds, miles, stoppedBy } = forecastMarch(party, left);
    if (seconds > 0) {
      await requireWritable(party);
      await withSaveError(startNewMarch(party));
      try {
        await withSaveError(advanceTimeFor(this.#undo.party, seconds));
      } finally {
        await (this.#undo.wasMarching && stoppedBy.length === 0 ? startNewMarch(party) : setMarching(party, false));
      }
    } else await withSaveError(setMarching(party, false));
    this.seconds += seconds;
    this.miles += miles ?? 0;
    this.#undo.advanced += seconds;
    this.stoppedBy = stoppedBy;
    if (stoppedBy.length > 0) setPausedMarch(this.#undo);
    else this.#conclude();
  }

  #note(actor: Actor.Implementation, text: string): void {
    this.#lines.push({ actor, text });
  }

  #conclude(): void {
    const hasNews = this.#lines.length > 0 || fatigueChangesSince(this.#undo).some(isWorthReporting);
    if (!hasNews && (this.#isBrief || this.seconds === 0)) return;
    for (const actor of this.stoppedBy) this.#note(actor, standstillText(actor, mention(actor)));
    const unit = partyPace(this.#undo.party)?.speed.unit ?? "ft";
    const figures = { time: durationText(this.seconds), distance: milesText(this.miles, unit) };
    const heading = this.seconds === 0 ? "march.none" : this.miles > 0 ? "march.covered" : "march.lasted";
    postOrderCard(this.#undo, t(heading, figures), this.#lines);
  }

  /** Runs the GM's answer to a standstill, then resumes. If that fails, the march ends where it is. */
  #answer(task: () => Promise<void>): Promise<void> {
    return runOrder(async () => {
      try {
        await task();
        addTravellers(this.#undo);
        await this.#advance();
      } catch (error) {
        this.#conclude();
        this.stoppedBy = [];
        throw error;
      }
    }, this.#undo);
  }

  /** Ends the march at a standstill. */
  stop(): Promise<void> {
    return runOrder(async () => {
      this.#conclude();
      this.stoppedBy = [];
    }, this.#undo);
  }

  /** Resumes after the GM has done something else, such as a WIL check or lightening a load. */
  resume(): Promise<void> {
    return this.#answer(async () => {});
  }

  wait(actor: Actor.Implementation, seconds: number): Promise<void> {
    return this.#answer(async () => {
      await withSaveError(advanceTimeFor(this.#undo.party, seconds));
      this.#undo.advanced += seconds;
      this.#note(actor, t("march.waited", { name: mention(actor), time: durationText(seconds) }));
    });
  }

  #noteBearers(passenger: Actor.Implementation): void {
    this.#undo.carried.push({ uuid: passenger.uuid, bearers: bearersOf(passenger).map(({ uuid }) => uuid) });
  }

  /** Leaves the actor behind. Its passengers dismount. */
  leave(actor: Actor.Implementation): Promise<void> {
    return this.#answer(async () => {
      for (const passenger of passengersOf(actor)) {
        this.#noteBearers(passenger);
        await carry(
          passenger,
          bearersOf(passenger).filter((bearer) => bearer !== actor),
        );
      }
      if (isMember(actor)) {
        await removeMember(actor);
        this.#undo.left.push(actor.uuid);
      }
      this.#note(actor, t("march.left", { name: mention(actor) }));
    });
  }

  /** `choose` asks who is to carry the actor, and may set its gear down. */
  async carry(actor: Actor.Implementation, choose: () => Promise<void>): Promise<void> {
    const idsDown = () => thingsOnGround(actor).map(({ thing }) => thing.id);
    const [{ uuid }, wereDown] = [actor, idsDown()];
    await choose();
    await this.#answer(async () => {
      const names = bearersOf(actor).map(mention);
      if (names.length === 0 || !actorAt(uuid)) return;
      this.#undo.carried.push({ uuid, bearers: [] });
      this.#undo.setDown.push(...idsDown().flatMap((id) => (wereDown.includes(id) ? [] : { uuid, id })));
      this.#note(actor, t("march.carried", { name: mention(actor), names }));
    });
  }
}

/** For the API, which asks no questions: it ends at a standstill. */
export async function march(party: PartyId, hours: number): Promise<{ hours: number; miles: number }> {
  const made = await March.start(party, goalInHours(hours));
  if (made.stoppedBy.length > 0) await made.stop();
  return { hours: made.seconds / HOUR, miles: made.miles };
}

/** Lets time pass, with the party marching or halted as it is. */
export const letTimePass = (party: PartyId, seconds: number): Promise<void> =>
  runOrder(() => advanceTimeFor(party, seconds, {}));

/** Halts the party, and lets time pass. */
export const wait = (party: PartyId, seconds: number): Promise<void> =>
  runOrder(async () => {
    await setMarching(party, false);
    await advanceTimeFor(party, seconds, {});
  });
