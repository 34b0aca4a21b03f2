const bracketed = (text) => (/^[\w.@]+$/.test(text) ? text : `(${text})`);

const COMBINE = {
  add: (current, delta) =>
    current ? `${current} ${delta.startsWith("-") ? "-" : "+"} ${delta.replace(/^[+-]\s*/, "")}` : delta,
  subtract: (current, delta) => (current ? `${current} - (${delta})` : `-(${delta})`),
  multiply: (current, delta) => current && `${bracketed(String(current))} * ${bracketed(delta)}`,
  upgrade: (current, delta) => (current ? `max(${current}, ${delta})` : delta),
  downgrade: (current, delta) => (current ? `min(${current}, ${delta})` : delta),
  override: (_current, delta) => delta,
  custom: (current) => current,
};

/** Changes to a formula join as text, and the sum is worked out only in derived data. */
export const formulaField = { applyChange: (current, { type, value }) => COMBINE[type](current, String(value).trim()) };

export function evaluate(Roll, formula, data) {
  if (!formula) return 0;
  return Number.isFinite(Number(formula)) ? Number(formula) : new Roll(formula, data).evaluateSync().total;
}
