import Fraction from "fraction.js";
import { differences } from "./remembered";

export type { Fraction };

const SIMPLEST_BELOW = 10_000;
const FLOAT_DUST = 1e-14;
const DECIMALS = 6;

/** The simple fraction that a computed number stands for, by continued fractions; else its first decimals. */
function intended(value: number): Fraction {
  let [numerator, denominator, lastNumerator, lastDenominator] = [1, 0, 0, 1];
  for (let rest = Math.abs(value); ; rest = 1 / (rest % 1)) {
    const whole = Math.floor(rest);
    [numerator, lastNumerator] = [whole * numerator + lastNumerator, numerator];
    [denominator, lastDenominator] = [whole * denominator + lastDenominator, denominator];
    if (!(denominator < SIMPLEST_BELOW)) return new Fraction(value.toFixed(DECIMALS));
    const simple = (Math.sign(value) * numerator) / denominator;
    if (Math.abs(simple / value - 1) < FLOAT_DUST) return new Fraction(Math.sign(value) * numerator, denominator);
  }
}

/** A number as the fraction that its digits spell, so 0.1 is a tenth; or text such as `1/3`. */
export function exact(value: number | string): Fraction {
  if (typeof value === "string" || Number.isSafeInteger(value)) return new Fraction(value);
  const digits = String(value);
  // fraction.js reads no exponents.
  if (digits.includes("e")) return new Fraction(Math.abs(value) < 1 ? value.toFixed(20) : BigInt(value));
  // Sixteen digits or more are a computed third, a converted kilogram or the dust of a float sum.
  return digits.length > 15 && Math.abs(value) < 1e7 ? intended(value) : new Fraction(digits);
}

export const ZERO = exact(0);
export const ONE = exact(1);

export const least = (a: Fraction, b: Fraction): Fraction => (a.lte(b) ? a : b);
export const greatest = (a: Fraction, b: Fraction): Fraction => (a.gte(b) ? a : b);

/** The nearest multiple of `step` on one side. It makes one fraction where `div`, `floor` and `mul` would make three. */
export function multipleOf(step: Fraction, { s, n, d }: Fraction, round: "down" | "up"): Fraction {
  const [above, below] = [s * n * step.d, d * step.n];
  const [steps, rest] = [above / below, above % below];
  const past = round === "down" ? rest < 0n : rest > 0n;
  return new Fraction((past ? steps + s : steps) * step.n, step.d);
}

const commonFactor = (a: bigint, b: bigint): bigint => (b === 0n ? a : commonFactor(b, a % b));

/** A sum over hundreds of unlike denominators would have more digits than a number can hold, and read as NaN. */
const LARGEST_DENOMINATOR = 10n ** 80n;
const FINE_ENOUGH = 10n ** 40n;

/** Adds over a common denominator and reduces once, which is several times faster than `add` in a loop. */
export function sum(values: readonly Fraction[]): Fraction {
  let numerator = 0n;
  let denominator = 1n;
  for (const { s, n, d } of values) {
    if (n === 0n) continue;
    if (d !== denominator && denominator % d !== 0n) {
      if (denominator > LARGEST_DENOMINATOR) {
        [numerator, denominator] = [(numerator * FINE_ENOUGH) / denominator, FINE_ENOUGH];
      }
      const factor = d / commonFactor(denominator, d);
      numerator *= factor;
      denominator *= factor;
    }
    const share = d === denominator ? n : n * (denominator / d);
    numerator += s < 0n ? -share : share;
  }
  return new Fraction(numerator, denominator);
}

/** The sum over a list that is mostly what it was the last time: it adds and takes away only what differs. */
export function runningSum<Term extends object>(worth: (term: Term) => Fraction): (terms: readonly Term[]) => Fraction {
  let last: readonly Term[] = [];
  let total = ZERO;
  const worthOf = (term: Term | undefined): Fraction => (term ? worth(term) : ZERO);
  return (terms) => {
    const changed = differences(terms, last);
    // A total that had to be rounded must not outlive what made it so.
    if (2 * changed.length > terms.length || total.d >= Number.MAX_SAFE_INTEGER) total = sum(terms.map(worth));
    else {
      const changes = [total];
      for (const at of changed) {
        const [now, before] = [worthOf(terms[at]), worthOf(last[at])];
        if (now !== before) changes.push(now, before.neg());
      }
      if (changes.length > 1) total = sum(changes);
    }
    last = terms;
    return total;
  };
}
