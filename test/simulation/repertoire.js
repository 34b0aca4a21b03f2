import { MOVES } from "./moves.js";
import { PARTIES } from "./parties.js";
import { ROAD } from "./road.js";
import { BY_CHANCE, BY_GMS, BY_OWNERS } from "./steps.js";
import { TREASURE } from "./treasure.js";

/** A new file of steps needs only its entry here. A step whose name begins with `move` counts as a move of gear. */
const FAMILIES = [{ byOwners: BY_OWNERS, byGMs: BY_GMS, byChance: BY_CHANCE }, MOVES, TREASURE, ROAD, PARTIES];

/** Each step, as many times as its weight. */
export const STEPS = FAMILIES.flatMap(({ byOwners = {}, byGMs = {}, byChance = {} }) =>
  Object.entries({ owner: byOwners, gm: byGMs, chance: byChance }).flatMap(([by, steps]) =>
    Object.entries(steps).flatMap(([name, [weight, take]]) => Array(weight).fill({ name, by, take })),
  ),
);

export const stepsLike = (theme) => STEPS.filter(({ name }) => theme.test(name));

export const MOVING_THEMES = [/^move|Stash|connect|reload/, /^move|count/, /^move|count|reload|connectionS/].map(
  stepsLike,
);

export const ORDERS = stepsLike(/marchOn|makeJourney|makeCamp|restParty/);

/** Races need like things to happen close together, so some bursts keep to one theme. */
export const THEMES = [
  STEPS,
  STEPS,
  STEPS,
  ...MOVING_THEMES,
  ...[
    /advance|march|connect|reload/,
    /advance|turnBack|march|ride|rest|Rest|Will|Fatigue|editItem|connect|reload/,
    /ride|die|Food|marchOn|Journey|Camp|undo|advance|reload|Party/,
    /Token|enlist|exempt|Carrier|OurEffect|advance|Item|ruleset|fight/,
  ].map(stepsLike),
];
