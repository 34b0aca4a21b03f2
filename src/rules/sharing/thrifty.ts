/** The plan that a table would choose: nearly all of the gold, and nobody weighed down for the last few coins. */
import type { ShareModel } from "./model";
import { type PaceOption, richestAt, takesMore } from "./richest";
import type { Budget } from "./search";
import { loadOf } from "./tally";

/** Of what the richest plan takes. */
const ENOUGH = 9 / 10;
/** Of what is taken: the least that it is worth putting one member in a worse tier for. */
const WORTH_A_TIER = 1 / 50;
/** In a large party no one member carries a fiftieth, so without this all would be spared and the hoard left. */
const LEAST_TAKEN = 4 / 5;
/** Each try plans the whole hoard again, so tries times lots is bounded. */
const MOST_WORK = 2000;

/** Of the members whom this pace would let into a worse tier than they are in, the one who gains least room by it. */
function nextToSpare({ paceLimits, tallies }: ShareModel, pace: number, needed: ReadonlySet<number>) {
  const candidates = paceLimits.flatMap((steps, member) => {
    const top = steps.findLastIndex((step) => step.pace >= pace);
    const [lighter, heavier, tally] = [steps[top - 1], steps[top], tallies[member]];
    if (!lighter || !heavier || !tally || needed.has(member) || loadOf(tally) > lighter.limit) return [];
    return { member, room: heavier.limit - lighter.limit, steps: steps.slice(0, top) };
  });
  return candidates.sort((a, b) => a.room - b.room)[0];
}

/** One of `options`, which are fastest first, or else a new option at the pace of one of them. */
export function thriftyOption(
  whole: ShareModel,
  options: readonly PaceOption[],
  budget: Budget,
): PaceOption | undefined {
  const most = Math.max(...options.map(({ worth }) => worth));
  const start = options.find(({ worth }) => worth >= most * ENOUGH);
  if (!start || most === 0) return start;
  let [model, best] = [whole, start];
  const needed = new Set<number>();
  for (let work = 0; work < MOST_WORK; work += whole.lots.length + whole.members) {
    const next = nextToSpare(model, start.pace, needed);
    if (!next) break;
    const lighter = { ...model, paceLimits: model.paceLimits.with(next.member, next.steps) };
    const found = richestAt(lighter, start.pace, budget);
    const least = Math.max(best.worth * (1 - WORTH_A_TIER), most * LEAST_TAKEN);
    if (found && found.worth > least) [model, best] = [lighter, found];
    else needed.add(next.member);
  }
  return takesMore(start, best) ? best : start;
}
