import { describe, expect, it } from "vitest";
import { ballast, loadOf, rate, thing, warningsOf } from "./bearers.js";

const one = (name, rest) => thing("gear", { id: name, name, typedCn: 1, typedBurthen: 1, ...rest });

describe.each(["bez", "onus"])("containers under %s", (ruleset) => {
  const nested = (outermost) => [
    one("gem", { containerId: "box" }),
    one("box", { containerId: "bag" }),
    one("bag", outermost),
  ];

  it("count at any depth", () => {
    expect(loadOf(ruleset, nested())).toBe("3");
  });

  it("count nothing once set down, nor does what is in them", () => {
    expect(loadOf(ruleset, nested({ dropped: true }))).toBe("0");
  });

  it("count only themselves if they are weightless", () => {
    expect(loadOf(ruleset, nested({ weightless: true }))).toBe("1");
  });

  it("leave a thing loose when they are missing, and say so", () => {
    const rating = rate(ruleset, [one("gem", { containerId: "sold" })]);
    expect([Number(rating.load), warningsOf(rating)]).toEqual([1, ["warning.containerMissing: gem"]]);
  });

  it("are carried loose, once, when they are inside each other", () => {
    const loop = [
      one("gem", { containerId: "a" }),
      one("a", { containerId: "b" }),
      one("b", { containerId: "a", dropped: true }),
    ];
    const rating = rate(ruleset, [...loop, one("c", { containerId: "c", weightless: true })]);
    expect(Number(rating.load)).toBe(3);
    expect(warningsOf(rating).sort()).toEqual(["a", "b", "c"].map((name) => `warning.containerLoop: ${name}`));
  });

  it("may be nested 50 deep and no deeper", () => {
    const boxes = (depth) =>
      Array.from({ length: depth + 1 }, (_, at) => one(`box${at}`, { containerId: at ? `box${at - 1}` : null }));
    expect(loadOf(ruleset, boxes(50))).toBe("51");
    expect(rate(ruleset, boxes(51)).unrated.key).toBe("unrated.nesting");
    expect(rate(ruleset, boxes(9999).reverse()).unrated.key).toBe("unrated.nesting");
  });

  it("warn of a sword that is in hand although it is set down", () => {
    expect(warningsOf(rate(ruleset, [{ ...ballast(2), dropped: true }]))).toEqual([
      "warning.equippedButDropped: ballast",
    ]);
  });
});
