import Fraction from "fraction.js";

export type { Fraction };

/** A number as the fraction that its digits spell, so 0.1 is a tenth; or text such as `1/3`. */
export function exact(value: number | string): Fraction {
  if (typeof value === "string" || Number.isSafeInteger(value)) return new Fraction(value);
  const digits = String(value);
  // fraction.js reads no exponents.
  if (digits.includes("e")) return new Fraction(Math.abs(value) < 1 ? value.toFixed(20) : BigInt(value));
  // Sixteen digits or more are a computed third or the dust of a float sum: take the simplest fraction nearby.
  return new Fraction(digits.length > 15 && Math.abs(value) < 1e7 ? value : digits);
}

export const ZERO = exact(0);
export const ONE = exact(1);

export const least = (a: Fraction, b: Fraction): Fraction => (a.lte(b) ? a : b);
export const greatest = (a: Fraction, b: Fraction): Fraction => (a.gte(b) ? a : b);

/** Adds over a common denominator and reduces once, which is several times faster than `add` in a loop. */
export function sum(values: Iterable<Fraction>): Fraction {
  let numerator = 0n;
  let denominator = 1n;
  for (const { s, n, d } of values) {
    if (n === 0n) continue;
    if (d !== denominator && denominator % d !== 0n) {
      numerator *= d;
      denominator *= d;
    }
    const share = d === denominator ? n : n * (denominator / d);
    numerator += s < 0n ? -share : share;
  }
  return new Fraction(numerator, denominator);
}
