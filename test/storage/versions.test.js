import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { EMPTY_FATIGUE_RECORD, fatigueFlag } from "../../src/storage/fatigue.ts";
import { recordFormat } from "../../src/storage/record.ts";

describe("a record at version 3", () => {
  const third = recordFormat({
    schema: v.object({ cn: v.number() }),
    migrations: [({ stone }) => ({ lb: stone.valueOf() * 14 }), ({ lb }) => ({ cn: lb * 10 })],
  });

  it.each([{ stone: 1 }, { format: 1, stone: 1 }, { format: 2, lb: 14 }, { format: 3, cn: 140 }])(
    "reads %j without changing it",
    (stored) => expect(third.read(Object.freeze(stored))).toEqual({ value: { cn: 140 }, fault: null }),
  );

  it("tells newer data from damaged data", () => {
    const faults = [{ format: 4, cn: 1 }, { format: 3 }, {}, "three", [2]].map((stored) => third.read(stored).fault);
    expect(faults).toEqual(["newer", "damaged", "damaged", "damaged", "damaged"]);
  });

  it("is saved as version 3, while Fatigue stays readable at version 1", () => {
    const fatigue = fatigueFlag.stamp({ ...EMPTY_FATIGUE_RECORD, level: 2 });
    expect([third.stamp({ cn: 1 }).format, fatigue.format]).toEqual([3, 1]);
    expect(fatigueFlag.get({ flags: { burthen: { fatigue } } }).level).toBe(2);
  });
});
