import { exact, type Fraction, sum, ZERO } from "../../exact";
import { KINDS } from "../../gear/kinds";
import type { Thing } from "../../gear/things";
import { slowedTo } from "../../penalties";
import { phrase } from "../../phrase";
import { remembered } from "../../remembered";
import { carrierBands } from "../carriers";
import type { HouseRules } from "../house-rules";
import { countedLine, kindName, lineFor, sparedLine } from "../lines";
import type { Line, Ruleset, Tier } from "../ruleset";

export const STRENGTH_ROWS = [
  { upTo: 3, factor: 0.7 },
  { upTo: 5, factor: 0.8 },
  { upTo: 8, factor: 0.9 },
  { upTo: 12, factor: 1 },
  { upTo: 15, factor: 1.1 },
  { upTo: 17, factor: 1.2 },
  { upTo: Infinity, factor: 1.3 },
] as const;

/** The limits, and the size of the initiative penalty, are house rules. */
interface Row {
  readonly tier: Tier;
  readonly speed: number;
  readonly initiative?: "penalty" | "last";
}

export const THREE_BANDS: readonly Row[] = [
  { tier: "normal", speed: 1 },
  { tier: "light", speed: 3 / 4, initiative: "penalty" },
  { tier: "heavy", speed: 1 / 2, initiative: "last" },
  { tier: "immobile", speed: 0, initiative: "last" },
];

export const SIX_BANDS: readonly Row[] = [
  { tier: "normal", speed: 1 },
  { tier: "light", speed: 3 / 4 },
  { tier: "heavy", speed: 1 / 2 },
  { tier: "severe", speed: 1 / 4 },
  { tier: "crushing", speed: 1 / 8 },
  { tier: "immobile", speed: 0 },
];

function strengthFactor(strength: number): Fraction {
  return exact(STRENGTH_ROWS.find(({ upTo }) => Math.floor(strength) <= upTo)?.factor ?? 1);
}

/** What a carried stack weighs, and why. */
export const weighInCn = remembered((thing: Thing): Line => {
  const fixed = KINDS[thing.kind].cn;
  if (thing.typedCn) return countedLine(thing, thing.typedCn, phrase("reason.typed"));
  if (fixed) return countedLine(thing, fixed.mul(thing.size), phrase("reason.fixedCn", { kind: kindName(thing) }));
  if (thing.weighed === "none") return lineFor(thing, ZERO, phrase("reason.unrated"));
  return countedLine(thing, thing.cn, phrase(thing.weighed === "host" ? "reason.hostWeight" : "reason.catalogWeight"));
});

function byCoinWeight(rows: readonly Row[], limitsOf: (rules: HouseRules) => readonly number[]): Ruleset {
  return {
    unit: "cn",
    tires: false,

    weigh(_bearer, places) {
      const lines = places.map(({ thing, spared }) => (spared ? sparedLine(thing, spared) : weighInCn(thing)));
      return { load: sum(lines.map(({ load }) => load)), lines, warnings: [], backpack: null };
    },

    bands({ strength, carrier, bonusCn }, rules) {
      const bonus = exact(bonusCn);
      if (carrier) return carrierBands(carrier, (cn) => exact(cn).add(bonus));
      const factor = strengthFactor(strength);
      const initiatives = { penalty: 0 - rules.initiativePenalty, last: "last" } as const;
      return rows.map(({ tier, speed, initiative }, index) => {
        const limit = limitsOf(rules)[index];
        return {
          tier,
          limit: limit === undefined ? null : exact(limit).mul(factor).add(bonus),
          penalties: { ...slowedTo(speed), initiative: initiative && rules.initiative ? initiatives[initiative] : 0 },
        };
      });
    },
  };
}

export const bez = byCoinWeight(THREE_BANDS, (rules) => rules.bezLimits);
export const bezSix = byCoinWeight(SIX_BANDS, (rules) => rules.bezSixLimits);
