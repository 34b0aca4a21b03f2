import { planSharing } from "../../../src/rules/sharing/plan.ts";
import { rate, rulebook } from "../bearers.js";

/** Each member is `{ things, walk, riding, … }`, the rest being the bearer's own figures. */
export function termsFor(ruleset, party, { rules, ...rest } = {}) {
  const members = party.map(
    ({ things = [], walk = 40, unit = "ft", riding = false, gives = true, hasShare = true, ...bearer }) => ({
      rating: rate(ruleset, things, { strength: 10, rules, ...bearer }),
      speed: walk === null ? null : { walk, run: 2 * walk, unit },
      riding,
      gives,
      hasShare,
    }),
  );
  return {
    rulebook: rulebook(ruleset, rules),
    members,
    hoard: [],
    method: "fastest",
    gear: false,
    slowest: 0,
    ...rest,
  };
}

export const plan = (...given) => planSharing(termsFor(...given));

export const movesIn = ({ moves }) =>
  moves.map(({ thing, units, from, to }) => `${units} ${thing.name}: ${from < 0 ? "hoard" : from} to ${to}`);

export const tiersIn = ({ after }) => after.map(({ tier }) => tier);

export const leftIn = ({ left }) => left.map(({ thing, units }) => `${units} ${thing.name}`);
