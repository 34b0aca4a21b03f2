/** Fatigue as docs/rules.md tells it, ten minutes at a time. It shares no code with the module. */
export const TURN = 600;
export const HOUR = 3600;

export const RESTED = {
  level: 0,
  overloadedFor: 0,
  strainingFor: 0,
  collapsedFor: 0,
  retryIn: 0,
  exerted: false,
  passed: false,
  lingering: false,
};

export const stateIn = (record) =>
  Object.fromEntries(Object.entries(RESTED).map(([key, none]) => [key, record?.[key] ?? none]));

function turnLater(state, { gear, strength, margin, roundsDown, marching }) {
  const load = (roundsDown ? Math.floor : Math.ceil)(gear + state.level);
  const straining = load > strength + margin;
  const stopped = state.collapsedFor > 0 || (straining && state.exerted && !state.passed);
  const next = {
    ...state,
    collapsedFor: Math.max(0, state.collapsedFor - TURN),
    retryIn: Math.max(0, state.retryIn - TURN),
  };
  if (!marching || stopped || load <= strength) return next;
  const timer = straining ? "strainingFor" : "overloadedFor";
  next[timer] = (next[timer] + TURN) % HOUR;
  if (next[timer] > 0) return next;
  const collapses = straining && !state.exerted;
  next.level = Math.max(state.level, Math.min(strength, state.level + (collapses ? 2 : 1)));
  return collapses ? { ...next, collapsedFor: HOUR, exerted: true, lingering: true } : next;
}

/** `bearing` is null for an actor who does not tire. */
export function later(state, seconds, bearing) {
  let now = state;
  for (let left = seconds; bearing && left > 0; left -= TURN) now = turnLater(now, bearing);
  return now;
}

export function ruled(state, { rest, level, passed, state: undone }) {
  if (undone) return undone;
  if (level !== undefined) return level === 0 ? RESTED : { ...state, level };
  if (passed !== undefined)
    return state.exerted && !state.passed ? { ...state, passed, retryIn: passed ? 0 : HOUR } : state;
  const isLong = rest === "long" || (rest === "host" && state.level <= 1 && !state.exerted);
  return isLong || !state.lingering ? RESTED : { ...RESTED, level: Math.min(1, state.level), lingering: true };
}
