import { describe, expect, it } from "vitest";
import { showAmount } from "../../src/foundry/amount.ts";
import { exact } from "../../src/rules/exact.ts";
import { readAmount, readCount } from "../../src/rules/fields.ts";

describe("a typed amount", () => {
  it.each([
    ["1/4", ["0.25", "0,25", "0,250", ".25", ",25", "1/4", " 1 / 4 ", "¼", "1⁄4", "０.２５", 0.25]],
    ["1 1/2", ["1 1/2", "1½", "1 ½", "1\u00a01/2", "3/2", "1,5", "1.50"]],
    ["1/3", ["1/3", "⅓", 1 / 3]],
    ["3/10", [0.1 + 0.2]],
    ["7", ["7", "7.", "007", 7]],
    ["0", ["0", "0/4", 0]],
  ])("is %s when written as any of %j", (value, spellings) => {
    for (const typed of spellings) expect(readAmount(typed).amount?.toFraction(true), String(typed)).toBe(value);
  });

  it.each([
    "",
    "heavy",
    "-1",
    "1/0",
    "1e3",
    "1.2.3",
    "2 kg",
    "1 2",
    "10²",
    "9".repeat(25),
    -1,
    Number.NaN,
    Infinity,
    null,
    {},
  ])("is refused as unreadable when it is %j", (typed) => expect(readAmount(typed)).toEqual({ refused: "unreadable" }));

  it("is refused as ambiguous when it is 1,500", () => {
    expect(readAmount("1,500")).toEqual({ refused: "ambiguous" });
  });
});

describe("an amount on show", () => {
  it.each([
    ["0", "0"],
    ["1010", "1010"],
    ["1/4", "¼"],
    ["7/2", "3½"],
    ["163/12", "13 7/12"],
    ["1/7", "1/7"],
    ["1.62", "1.62"],
    ["-1/4", "−¼"],
    ["-9/2", "−4½"],
    ["-0.12", "−0.12"],
    ["-5", "−5"],
  ])("writes %s as %s", (amount, shown) => expect(showAmount(exact(amount))).toBe(shown));
});

describe("a whole number", () => {
  it.each(["3000", "3,000", "3 000", "3.000", "3'000", " 3\u202f000 ", "3\u00a0000", "３０００"])(
    "is three thousand when it is %j",
    (typed) => {
      expect(readCount(typed)).toBe(3000);
    },
  );

  it.each(["", "3,5", "30,00", "0.500", "1,000.000", "-3", "3k", "1e3", "2d6"])("is refused when it is %j", (typed) => {
    expect(readCount(typed)).toBeNull();
  });
});
