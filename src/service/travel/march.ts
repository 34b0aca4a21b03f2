/** A march that Burthen runs: it moves the clock itself, as far as the goal or the first standstill. */
import { actorAt, nameOf } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { tires } from "../../rules/assess";
import { FRESH, HOUR } from "../../rules/fatigue";
import { type Forecast, forecastOf, type Goal, MOST_HOURS } from "../../rules/travel/march";
import type { Undo } from "../../storage/card";
import { partySetting } from "../../storage/party";
import { fatigueNow, tryWriting } from "../clock";
import { isWorthTelling } from "../clock/march-news";
import { leadClock } from "../clock/steps";
import { isMember, setMarching, setMember, setOut, travellers } from "../party";
import { ratingOf } from "../rating";
import { durationText } from "../rating/describe";
import type { RoadNews } from "../signals";
import { bearersOf, passengersOf } from "./bearers";
import { carry } from "./carry";
import { milesText, standstillText } from "./describe";
import { begin, conclude, enrol, order, setWaiting, tollsOf } from "./orders";
import { partyPace, walkers } from "./pace";
import { onTheGround } from "./packs";

export function forecast(goal: Goal): Forecast<Actor.Implementation> {
  const hikers = walkers().map((walker) => {
    const rating = ratingOf(walker.who);
    return { ...walker, rating, fatigue: rating ? fatigueNow(walker.who, rating) : FRESH };
  });
  return forecastOf(hikers, goal, partySetting.get().terrain);
}

export function goalInHours(hours: number): Goal {
  if (typeof hours !== "number" || !(hours > 0 && hours <= MOST_HOURS)) {
    throw new Refusal("march.hours", { typed: String(hours), most: MOST_HOURS });
  }
  return { seconds: Math.max(1, Math.round(hours * HOUR)) };
}

/** The forecast of a march that can be ordered. */
export function checkedForecast(goal: Goal): Forecast<Actor.Implementation> {
  if (travellers().length === 0) throw new Refusal("party.empty");
  const ahead = forecast(goal);
  if ("miles" in goal && ahead.miles === null) throw new Refusal("march.noSpeed");
  if (!ahead.arrives && ahead.stoppedBy.length === 0) throw new Refusal("march.tooFar", { most: MOST_HOURS });
  return ahead;
}

/** Foundry has shown the server's reason already. */
export class Unsaved extends Error {}

async function saved(write: Promise<void>): Promise<void> {
  try {
    await write;
  } catch (error) {
    throw error instanceof Refusal || !(error instanceof Error) ? error : new Unsaved(error.message);
  }
}

/** If Fatigue cannot be stored, one refusal now is better than three for each marcher once the time has passed. */
async function requireWritable(): Promise<void> {
  const tiring = walkers().find(({ who }) => {
    const rating = ratingOf(who);
    return rating && tires(rating, rating.bearer) && rating.tier !== "normal";
  });
  if (tiring) await saved(tryWriting(tiring.who));
}

export class March {
  seconds = 0;
  miles = 0;
  /** Who holds the party up. While anybody does, the march waits for an answer, and no other order is taken. */
  stoppedBy: readonly Actor.Implementation[] = [];
  readonly #goal: Goal;
  readonly #undo: Undo = begin("march");
  readonly #lines: RoadNews["lines"][number][] = [];
  /** A turn in a dungeon gets a card only if something came of it. */
  readonly #isBrief: boolean;

  private constructor(goal: Goal, isBrief: boolean) {
    this.#goal = goal;
    this.#isBrief = isBrief;
  }

  /** Resolves at the goal, or at a standstill. */
  static start(goal: Goal, isBrief = false): Promise<March> {
    return order(async () => {
      checkedForecast(goal);
      const march = new March(goal, isBrief);
      await march.#goOn();
      return march;
    });
  }

  async #goOn(): Promise<void> {
    const goal = this.#goal;
    const left = "miles" in goal ? { miles: goal.miles - this.miles } : { seconds: goal.seconds - this.seconds };
    const { seconds, miles, stoppedBy } = forecast(left);
    if (seconds > 0) {
      await requireWritable();
      await saved(setOut());
      try {
        await saved(leadClock(seconds));
      } finally {
        await (this.#undo.wasMarching && stoppedBy.length === 0 ? setOut() : setMarching(false));
      }
    } else await saved(setMarching(false));
    this.seconds += seconds;
    this.miles += miles ?? 0;
    this.#undo.advanced += seconds;
    this.stoppedBy = stoppedBy;
    if (stoppedBy.length > 0) setWaiting(this.#undo);
    else this.#conclude();
  }

  #note(actor: Actor.Implementation, text: string): void {
    this.#lines.push({ actor, text });
  }

  #conclude(): void {
    const hasNews = this.#lines.length > 0 || tollsOf(this.#undo).some(isWorthTelling);
    if (!hasNews && (this.#isBrief || this.seconds === 0)) return;
    for (const actor of this.stoppedBy) this.#note(actor, standstillText(actor));
    const unit = partyPace()?.speed.unit ?? "ft";
    const figures = { time: durationText(this.seconds), distance: milesText(this.miles, unit) };
    const heading = this.seconds === 0 ? "march.none" : this.miles > 0 ? "march.covered" : "march.lasted";
    conclude(this.#undo, t(heading, figures), this.#lines);
  }

  /** Goes on after an answer. If that fails, the march ends where it is. */
  #answer(task: () => Promise<void>): Promise<void> {
    return order(async () => {
      try {
        await task();
        enrol(this.#undo);
        await this.#goOn();
      } catch (error) {
        this.#conclude();
        this.stoppedBy = [];
        throw error;
      }
    }, this.#undo);
  }

  /** Ends the march at a standstill. */
  stop(): Promise<void> {
    return order(async () => {
      this.#conclude();
      this.stoppedBy = [];
    }, this.#undo);
  }

  /** After anything else that may have helped, such as a WIL check or a lighter load. */
  resume(): Promise<void> {
    return this.#answer(async () => {});
  }

  wait(actor: Actor.Implementation, seconds: number): Promise<void> {
    return this.#answer(async () => {
      await saved(leadClock(seconds));
      this.#undo.advanced += seconds;
      this.#note(actor, t("march.waited", { name: nameOf(actor), time: durationText(seconds) }));
    });
  }

  #noteBearers(passenger: Actor.Implementation): void {
    this.#undo.carried.push({ uuid: passenger.uuid, bearers: bearersOf(passenger).map(({ uuid }) => uuid) });
  }

  /** Whoever rides on it gets down. */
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
        await setMember(actor, false);
        this.#undo.left.push(actor.uuid);
      }
      this.#note(actor, t("march.left", { name: nameOf(actor) }));
    });
  }

  /** `choose` asks who is to carry the actor, and may set its gear down. */
  async carry(actor: Actor.Implementation, choose: () => Promise<void>): Promise<void> {
    const idsDown = () => onTheGround(actor).map(({ thing }) => thing.id);
    const [{ uuid }, wereDown] = [actor, idsDown()];
    await choose();
    await this.#answer(async () => {
      const names = bearersOf(actor).map(nameOf);
      if (names.length === 0 || !actorAt(uuid)) return;
      this.#undo.carried.push({ uuid, bearers: [] });
      this.#undo.setDown.push(...idsDown().flatMap((id) => (wereDown.includes(id) ? [] : { uuid, id })));
      this.#note(actor, t("march.carried", { name: nameOf(actor), names }));
    });
  }
}

/** For the API, which asks no questions: it ends at a standstill. */
export async function march(hours: number): Promise<{ hours: number; miles: number }> {
  const made = await March.start(goalInHours(hours));
  if (made.stoppedBy.length > 0) await made.stop();
  return { hours: made.seconds / HOUR, miles: made.miles };
}

/** Lets time pass, with the party marching or halted as it is. */
export const letTimePass = (seconds: number): Promise<unknown> => order(() => game.time.advance(seconds));

/** Halts the party, and lets time pass. */
export const wait = (seconds: number): Promise<void> =>
  order(async () => {
    await setMarching(false);
    await game.time.advance(seconds);
  });
