import { mayObserve, nameOf } from "../../foundry/actors";
import { listText, numberText, say, t } from "../../foundry/text";
import { type Rating, tires, type Unrated } from "../../rules/assess";
import { spareCoins } from "../../rules/sharing/spare";
import { distanceIn, type Speed } from "../../rules/speed";
import { isRiding, members } from "../../service/party";
import { rate } from "../../service/rating";
import { outlookText, speedText, speedUnder } from "../../service/rating/describe";
import { barView } from "../bar/view";
import { idPart } from "../window";

interface Rated {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
}

/** The rows tag them all. */
const MOST_NAMED = 2;

const STILL: Speed = { walk: 0, run: 0, unit: "ft" };

/** A cart, or a sheet without a speed, keeps up until its load stops it. */
function walkingSpeed({ actor, rating }: Rated): Speed | null {
  if (isRiding(actor)) return null;
  if (rating.penalties.speed === 0) return STILL;
  const speed = speedUnder(actor, rating.penalties);
  return speed && (speed.walk > 0 || rating.penalties.speedCut > 0) ? speed : null;
}

function paceOf(party: readonly Rated[]): { text: string; setters: Actor.Implementation[] } | null {
  const walkers = party.flatMap((member) => {
    const speed = walkingSpeed(member);
    return speed ? { actor: member.actor, speed, feet: distanceIn("ft", speed.walk, speed.unit) } : [];
  });
  const slowest = walkers.filter(({ feet }) => walkers.every((other) => other.feet >= feet));
  if (!slowest[0]) return null;
  const speed = speedText(slowest[0].speed);
  const key = slowest[0].feet > 0 ? "party.pace" : "party.stopped";
  if (slowest.length === walkers.length && walkers.length > 1) return { text: t(`${key}All`, { speed }), setters: [] };
  const setters = slowest.map(({ actor }) => actor);
  return { text: t(key, { speed, names: listText(setters.map(nameOf), MOST_NAMED) }), setters };
}

function rowOf(actor: Actor.Implementation, rating: Rating | Unrated | null, spare: number, setsPace: boolean): object {
  const row = { uuid: actor.uuid, key: idPart(actor), name: nameOf(actor), riding: isRiding(actor), setsPace };
  if (!rating || "unrated" in rating) return { ...row, unrated: rating ? say(rating.unrated) : "" };
  return {
    ...row,
    bar: barView(actor, rating),
    carrier: rating.bearer.carrier !== null,
    spare: numberText(spare),
    tires: tires(rating, rating.bearer),
    fatigue: rating.fatigue,
    outlook: outlookText(rating),
  };
}

/** The party as far as this user may observe it. */
export function partyView() {
  const party = members()
    .filter(mayObserve)
    .map((actor) => ({ actor, rating: rate(actor) }));
  const rated = party.flatMap(({ actor, rating }) => (rating && !("unrated" in rating) ? { actor, rating } : []));
  const pace = paceOf(rated);
  const spare = new Map(rated.map(({ actor, rating }) => [actor, spareCoins(rating)]));
  const coins = [...spare.values()].reduce((all, some) => all + some, 0);
  return {
    rated,
    pace: pace?.text,
    spare: rated.length > 0 && t("party.spareAll", { coins: numberText(coins) }),
    rows: party.map(({ actor, rating }) =>
      rowOf(actor, rating, spare.get(actor) ?? 0, pace?.setters.includes(actor) ?? false),
    ),
  };
}
