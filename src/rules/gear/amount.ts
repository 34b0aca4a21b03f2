import { exact, type Fraction } from "../exact";

const DECIMAL = /^(?:\d+[.,]?\d*|[.,]\d+)$/;
const FRACTION = /^(?:\d+ )?\d+\/0*[1-9]\d*$/;
/** A thousand and five hundred in English, one and a half in German. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;
const LONGEST = 24;

export type TypedAmount = { amount: Fraction } | { refused: "unreadable" | "ambiguous" };

/** Reads an amount of 0 or more as people type it: `0.25`, `0,25`, `1/4`, `¼`, `1 1/2` or `1½`. */
export function readAmount(typed: unknown): TypedAmount {
  if (typeof typed === "number" && Number.isFinite(typed) && typed >= 0) return { amount: exact(typed) };
  if (typeof typed !== "string") return { refused: "unreadable" };
  const text = typed
    .replace(/\p{No}/gu, " $&")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(/ ?[/⁄] ?/, "/")
    .trim();
  if (AMBIGUOUS.test(text)) return { refused: "ambiguous" };
  if (text.length > LONGEST || !(DECIMAL.test(text) || FRACTION.test(text))) return { refused: "unreadable" };
  return { amount: exact(text.replace(",", ".").replace(/\.$/, "")) };
}

/** The plain ways to write each meaning of an amount such as `1.500` or `1,500`. Null for any other text. */
export function twoMeanings(typed: string): { thousands: string; decimal: string } | null {
  const text = typed.normalize("NFKC").trim().replace(".", ",");
  if (!AMBIGUOUS.test(text)) return null;
  const decimal = text.endsWith("0") ? String(Number(text.replace(",", "."))) : `${text.replace(",", ".")}0`;
  return { thousands: text.replace(",", ""), decimal };
}

/** In a whole number, a comma, point, apostrophe or space before three digits can only group thousands. */
const WHOLE = /^(?:\d{1,12}|[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3}){0,2})$/;

/** Reads a whole number as people type it: `3000`, `3,000`, `3.000` or `3 000`. Null for anything else. */
export function readCount(typed: string): number | null {
  const text = typed.normalize("NFKC").replace(/\s+/g, " ").trim();
  return WHOLE.test(text) ? Number(text.replace(/\D/g, "")) : null;
}
