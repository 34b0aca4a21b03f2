import { registerStatus } from "../../foundry/generation";
import { MODULE_ID, modulePath } from "../../foundry/module";
import type { Condition } from "../../rules/fatigue";
import { TIERS, type Tier } from "../../rules/rulesets/ruleset";

type Status = Tier | NonNullable<Condition> | "fatigued" | "staggered";

export const statusId = (status: Status): string => `${MODULE_ID}-${status}`;

const iconFile = (name: string): string => modulePath(`styles/icons/status/${name}.svg`);

/** The last badge reads "9+". */
const LAST_BADGE = 10;

export const iconFor = (status: Status, fatigue = 0): string =>
  iconFile(fatigue > 0 ? `${status}-${Math.min(fatigue, LAST_BADGE)}` : status === "fatigued" ? "fatigue" : status);

/** Only Staggered is for people to toggle. The rest follow from the load. */
export function registerStatuses(): void {
  const register = (status: Status, name: string) =>
    registerStatus({
      id: statusId(status),
      _id: `${MODULE_ID}${status}`.padEnd(16, "0").slice(0, 16),
      name: `BURTHEN.${name}`,
      img: iconFor(status),
      hud: status === "staggered",
    });
  for (const tier of TIERS) register(tier, `tier.${tier}`);
  for (const condition of ["fatigued", "collapsed", "spent"] as const) register(condition, `condition.${condition}`);
  register("staggered", "kind.staggered");
}
