import { phrase } from "../../phrase";
import { allAt, BY_WEIGHT, type Table } from "../table-data";
import { usualTier } from "../usual-tiers";

const COMMON = {
  unit: { name: phrase("unit.name.cn"), cn: 1 },
  capacity: {
    by: "rows",
    rows: [
      { upTo: 3, factor: 0.7 },
      { upTo: 5, factor: 0.8 },
      { upTo: 8, factor: 0.9 },
      { upTo: 12, factor: 1 },
      { upTo: 15, factor: 1.1 },
      { upTo: 17, factor: 1.2 },
      { upTo: 18, factor: 1.3 },
    ],
  },
  costs: { kinds: { ...allAt({ cost: 1 }, ["coin", "gem", "scroll"]), potion: { cost: 10 } }, other: BY_WEIGHT },
} satisfies Partial<Table>;

const ADJUSTABLE = { title: phrase("houseRules.bez"), scaling: "strengthScaling", coinWeight: "coinWeight" };

const hint = phrase("houseRules.limitsHint");

export const BEZ: Table = {
  ...COMMON,
  id: "bez",
  label: phrase("ruleset.bez"),
  about: phrase("firstRun.about.bez"),
  tiers: [
    { ...usualTier("normal"), upTo: 400 },
    { ...usualTier("light"), upTo: 800, penalties: { speed: 3 / 4, initiative: -5 } },
    { ...usualTier("heavy"), upTo: 1200, penalties: { speed: 1 / 2, initiative: "last" } },
    { ...usualTier("immobile"), penalties: { speed: 0, initiative: "last" } },
  ],
  adjustable: {
    ...ADJUSTABLE,
    limits: { key: "bezLimits", label: phrase("houseRules.bezLimits"), hint },
    initiative: "initiative",
    initiativePenalty: "initiativePenalty",
  },
};

export const BEZ_SIX: Table = {
  ...COMMON,
  id: "bez-six",
  label: phrase("ruleset.bez-six"),
  about: phrase("firstRun.about.bez-six"),
  tiers: [
    { ...usualTier("normal"), upTo: 400 },
    { ...usualTier("light"), upTo: 800, penalties: { speed: 3 / 4 } },
    { ...usualTier("heavy"), upTo: 1200, penalties: { speed: 1 / 2 } },
    { ...usualTier("severe"), upTo: 1600, penalties: { speed: 1 / 4 } },
    { ...usualTier("crushing"), upTo: 2400, penalties: { speed: 1 / 8 } },
    { ...usualTier("immobile"), penalties: { speed: 0 } },
  ],
  adjustable: { ...ADJUSTABLE, limits: { key: "bezSixLimits", label: phrase("houseRules.bezSixLimits") } },
};
