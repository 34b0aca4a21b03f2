import { say } from "../foundry/text";
import type { RulesetId } from "../rules/assess";
import { remembered } from "../rules/remembered";
import type { Line, Tier } from "../rules/ruleset";
import { checkWorld } from "./check-world";
import { rest } from "./fatigue";
import { setMarching } from "./party";
import { ratingOf } from "./rating";
import { pickUp, setDown } from "./set-down";
import { applyShare, planShare } from "./share";
import { settled } from "./work";

export interface Assessment {
  ruleset: RulesetId;
  tier: Tier;
  load: number;
  fatigue: number;
  lines: { itemId: string | null; name: string; load: number; reason: string }[];
  warnings: string[];
}

const plainLine = remembered(({ id, thing, name, load, reason }: Line) => ({
  itemId: thing?.purse ? null : id,
  name: typeof name === "string" ? name : say(name),
  load: load.valueOf(),
  reason: say(reason),
}));

function assess(actor: Actor.Implementation | null | undefined): Assessment | null {
  const rating = actor && ratingOf(actor);
  if (!rating) return null;
  return {
    ruleset: rating.ruleset,
    tier: rating.tier,
    load: rating.load.valueOf(),
    fatigue: rating.fatigue,
    lines: rating.lines.map((line) => ({ ...plainLine(line) })),
    warnings: rating.warnings.map(say),
  };
}

/** Public: whatever is here must keep working in every later release. */
export const api = Object.freeze({
  assess,
  settled,
  setDown,
  pickUp,
  planShare,
  applyShare,
  setMarching: (marching: boolean): Promise<void> => setMarching(Boolean(marching)),
  rest,
  checkWorld,
});
