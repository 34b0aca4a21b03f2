/** A march that the GM orders: its forecast, and moving the clock to the goal or the first standstill. */

import { actorAt } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { listText, t } from "../../foundry/text";
import { type Fatigue, HOUR, NO_FATIGUE } from "../../rules/fatigue";
import type { Speed } from "../../rules/penalties";
import { MAX_MARCH_HOURS, type MarchForecast, type MarchGoal, simulateMarch } from "../../rules/travel/march";
import { fromMiles, type Pace } from "../../rules/travel/pace";
import type { Undo } from "../../storage/message-flags";
import type { PartyId, PartyRecord } from "../../storage/parties";
import { isWorthReporting } from "../clock/cards";
import { fatigueNow } from "../clock/fatigue";
import { advanceTimeFor, setMarching } from "../party";
import { thingsOnGround } from "../party/packs";
import { currentRulebook, ratingOf, ratingWithFatigue } from "../rating";
import { partyPace, travellers, walkers } from "../rating/party";
import { bearersOf, passengersOf } from "../rating/passengers";
import { isMember, partyRecord } from "../rating/roster";
import { isKnown, mention, nameOf } from "../rating/secrets";
import { durationText, speedText } from "../rating/text";
import {
  beginUndo,
  type CardLine,
  fatigueAfter,
  fatigueChangesSince,
  type OrderPlan,
  placeOrder,
  planFatigue,
  runOrder,
  setPausedMarch,
  withTravellers,
} from "./orders";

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
export const standstillText = (actor: Actor.Implementation): string =>
  t(`march.standstill.${ratingOf(actor)?.condition ?? "laden"}`, { name: nameOf(actor) });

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
  if (seconds === 0) return stoppedBy.map(standstillText);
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

/** What a march has done so far. */
interface Progress {
  readonly seconds: number;
  readonly miles: number;
  readonly lines: readonly CardLine[];
  readonly undo: Undo;
  readonly stoppedBy: readonly Actor.Implementation[];
}

/** One stretch of a march, or one answer at a standstill, and the progress that it leaves. */
type Stage = Omit<OrderPlan, "party" | "card"> & { readonly progress: Progress };

const lineAbout = ({ uuid }: Actor.Implementation, text: string): CardLine => ({ uuid, text });

function marchHeading({ seconds, miles, undo }: Progress): string {
  const unit = partyPace(undo.party)?.speed.unit ?? "ft";
  const figures = { time: durationText(seconds), distance: milesText(miles, unit) };
  return t(seconds === 0 ? "march.none" : miles > 0 ? "march.covered" : "march.lasted", figures);
}

/** Why the actor will be at a standstill once it has this Fatigue. */
function standstillLine(actor: Actor.Implementation, fatigue: Fatigue | undefined): CardLine {
  const rating = ratingOf(actor);
  const condition = (rating && fatigue ? ratingWithFatigue(rating, fatigue) : rating)?.condition;
  return lineAbout(actor, t(`march.standstill.${condition ?? "laden"}`, { name: mention(actor) }));
}

/** From where the march has got to, up to its goal or the next standstill. */
function planStretch(goal: MarchGoal, done: Progress): Stage {
  const { party, wasMarching, advanced } = done.undo;
  const left = "miles" in goal ? { miles: goal.miles - done.miles } : { seconds: goal.seconds - done.seconds };
  const { seconds, miles, stoppedBy } = forecastMarch(party, left);
  return {
    seconds,
    marching: wasMarching && seconds > 0 && stoppedBy.length === 0,
    counts: seconds > 0 ? "marches" : undefined,
    fatigue: planFatigue(travellers(party), (now, actor) => fatigueAfter(actor, now, seconds, true)),
    progress: {
      seconds: done.seconds + seconds,
      miles: done.miles + (miles ?? 0),
      lines: done.lines,
      undo: { ...withTravellers(done.undo), advanced: advanced + seconds },
      stoppedBy,
    },
  };
}

/** The progress after an answer, with its line on the card and what Undo must know of it. */
const answered = (done: Progress, line: CardLine, undo: Partial<Undo>): Progress => ({
  ...done,
  lines: [...done.lines, line],
  undo: { ...done.undo, ...undo },
  stoppedBy: [],
});

const uuidsOf = (actors: readonly Actor.Implementation[]): string[] => actors.map(({ uuid }) => uuid);

/**
 * Each stretch and each answer is an order of its own, which rewrites the march's one card. So no journal waits for a
 * person, and a reload at a question leaves the march so far with its Undo.
 */
export class March {
  readonly #party: PartyId;
  readonly #goal: MarchGoal;
  /** A brief march, such as a dungeon turn, posts a card only if something happened. */
  readonly #isBrief: boolean;
  readonly #cardId = foundry.utils.randomID();
  /** The party's counts are noted to tell whether another GM has given an order since. */
  #last: (Progress & Pick<PartyRecord, "marches" | "rests">) | null = null;

  private constructor(party: PartyId, goal: MarchGoal, isBrief: boolean) {
    this.#party = party;
    this.#goal = goal;
    this.#isBrief = isBrief;
  }

  get seconds(): number {
    return this.#last?.seconds ?? 0;
  }

  get miles(): number {
    return this.#last?.miles ?? 0;
  }

  /** The actors who cannot go on. While there are any, the march waits for the GM and other orders are refused. */
  get stoppedBy(): readonly Actor.Implementation[] {
    return this.#last?.stoppedBy ?? [];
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

  #progress(): Progress {
    const { marches, rests } = partyRecord(this.#party);
    if (!this.#last) return { seconds: 0, miles: 0, lines: [], undo: beginUndo(this.#party, "march"), stoppedBy: [] };
    if (marches !== this.#last.marches || rests !== this.#last.rests) throw new Refusal("march.overtaken");
    return this.#last;
  }

  #cardFor({ progress, fatigue }: Stage): OrderPlan["card"] {
    const { seconds, lines, undo, stoppedBy } = progress;
    const hasNews = lines.length > 0 || fatigueChangesSince(undo, fatigue).some(isWorthReporting);
    if (!hasNews && !game.messages.has(this.#cardId) && (this.#isBrief || seconds === 0)) return undefined;
    const standstills = stoppedBy.map((actor) => standstillLine(actor, fatigue?.get(actor.uuid)));
    return { id: this.#cardId, heading: marchHeading(progress), lines: [...lines, ...standstills], undo };
  }

  async #place(plan: (done: Progress) => Stage): Promise<void> {
    const { progress } = await placeOrder(() => {
      const stage = plan(this.#progress());
      return { ...stage, party: this.#party, card: this.#cardFor(stage) };
    });
    const { marches, rests } = partyRecord(this.#party);
    this.#last = { ...progress, marches, rests };
  }

  async #advance(): Promise<void> {
    await this.#place((done) => planStretch(this.#goal, done));
    if (this.stoppedBy.length > 0) setPausedMarch(this);
  }

  /** Carries out the GM's answer to a standstill, then resumes. If that fails, the march ends where it is. */
  #answer(plan?: (done: Progress) => Stage): Promise<void> {
    return runOrder(async () => {
      if (plan) await this.#place(plan);
      await this.#advance();
    }, this);
  }

  /** Ends the march at a standstill. Its card already says so. */
  stop(): Promise<void> {
    return runOrder(async () => {
      this.#last &&= { ...this.#last, stoppedBy: [] };
    }, this);
  }

  /** Resumes after the GM has done something else, such as a WIL check or lightening a load. */
  resume(): Promise<void> {
    return this.#answer();
  }

  wait(actor: Actor.Implementation, seconds: number): Promise<void> {
    const line = lineAbout(actor, t("march.waited", { name: mention(actor), time: durationText(seconds) }));
    return this.#answer((done) => ({
      seconds,
      progress: answered(done, line, { advanced: done.undo.advanced + seconds }),
    }));
  }

  /** Leaves the actor behind. Its passengers dismount. */
  leave(actor: Actor.Implementation): Promise<void> {
    return this.#answer((done) => {
      const left = isMember(actor) ? [actor.uuid] : [];
      const carried = passengersOf(actor).map((rider) => ({ uuid: rider.uuid, bearers: uuidsOf(bearersOf(rider)) }));
      return {
        members: left.map((uuid) => ({ uuid, isMember: false })),
        bearers: carried.map(({ uuid, bearers }) => ({ uuid, bearers: bearers.filter((id) => id !== actor.uuid) })),
        progress: answered(done, lineAbout(actor, t("march.left", { name: mention(actor) })), {
          left: [...done.undo.left, ...left],
          carried: [...done.undo.carried, ...carried],
        }),
      };
    });
  }

  /** `choose` asks who is to carry the actor, and may set its gear down. */
  async carry(actor: Actor.Implementation, choose: () => Promise<void>): Promise<void> {
    const idsDown = () => thingsOnGround(actor).map(({ thing }) => thing.id);
    const [{ uuid }, wereDown] = [actor, idsDown()];
    await choose();
    const names = actorAt(uuid) ? bearersOf(actor).map(mention) : [];
    if (names.length === 0) return this.resume();
    const setDown = idsDown().flatMap((id) => (wereDown.includes(id) ? [] : { uuid, id }));
    await this.#answer((done) => ({
      progress: answered(done, lineAbout(actor, t("march.carried", { name: mention(actor), names })), {
        carried: [...done.undo.carried, { uuid, bearers: [] }],
        setDown: [...done.undo.setDown, ...setDown],
      }),
    }));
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
