import { registerStatus } from "../../foundry/generation";
import { MODULE_ID, modulePath } from "../../foundry/module";
import { labelKey } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import { phrase, type Text } from "../../rules/phrase";
import { rulesets } from "../../rules/rulesets/list";

/** Of a tier, a condition, `fatigued` or `staggered`. */
export const statusId = (status: string): string => `${MODULE_ID}-${status}`;

const iconFile = (name: string): string => modulePath(`styles/icons/status/${name}.svg`);

/** The last badge reads "9+". */
const LAST_BADGE = 10;

/** `icon` is the name of one of the module's own, which may have a badge for Fatigue, or the path of any image. */
export function iconFor(icon: string, fatigue = 0): string {
  if (!/^[a-z]+$/.test(icon)) return icon;
  return iconFile(fatigue > 0 ? `${icon}-${Math.min(fatigue, LAST_BADGE)}` : icon);
}

export const iconOf = ({ condition, band, fatigue }: Rating): string => iconFor(condition ?? band.icon, fatigue);

/** Only Staggered is for people to toggle. The rest follow from the load. */
export function registerStatuses(): void {
  const register = (status: string, label: Text, icon = status) =>
    registerStatus({
      id: statusId(status),
      _id: `${MODULE_ID}${status}`.padEnd(16, "0").slice(0, 16),
      name: labelKey(label),
      img: iconFor(icon),
      hud: status === "staggered",
    });
  const tiers = rulesets().flatMap((ruleset) => ruleset.tiers);
  for (const named of tiers) {
    if (tiers.find(({ tier }) => tier === named.tier) === named) register(named.tier, named.label, named.icon);
  }
  register("fatigued", phrase("condition.fatigued"), "fatigue");
  for (const condition of ["collapsed", "spent"] as const) register(condition, phrase(`condition.${condition}`));
  register("staggered", phrase("kind.staggered"));
}
