import type { Fraction } from "../rules/exact";
import { showAmount } from "./amount";

/** Could be a whole number whose thousands are grouped. A fourth decimal settles that it is not. */
const THREE_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;

function digits(number: number): string {
  const text = number.toLocaleString(game.i18n.lang, {
    useGrouping: false,
    maximumFractionDigits: 6,
    numberingSystem: "latn",
  });
  return THREE_DECIMALS.test(text) ? `${text}0` : text;
}

/** An amount as it stands in a form's box: with the user's decimal mark, and so that it reads back the same. */
export const boxText = (amount: Fraction): string => showAmount(amount, digits);
