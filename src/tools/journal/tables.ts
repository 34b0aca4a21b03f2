import { BURTHEN as en } from "../../../lang/en.json";
import { exact } from "../../rules/exact";
import { showAmount } from "../../rules/gear/amount";
import { KIND_IDS, KINDS, type Kind } from "../../rules/gear/kinds";
import type { Penalties } from "../../rules/penalties";
import { STRENGTH_ROWS, type THREE_BANDS } from "../../rules/rulesets/bez";
import { CARRIER_PRESETS, type CarrierPreset } from "../../rules/rulesets/carriers";
import { DEFAULT_RULES } from "../../rules/rulesets/house-rules";
import { ONUS_PENALTIES } from "../../rules/rulesets/onus";
import { spellCost } from "../../rules/rulesets/onus/spells";

type Row = readonly (string | number)[];

const figure = (cell: string | number): string => cell.toLocaleString("en-GB");

const table = (head: Row, rows: readonly Row[]): string =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(figure).join(" | ")} |`).join("\n");

const part = (value: number): string => showAmount(exact(value));

const from = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);

function strengths(index: number, upTo: number): string {
  const below = STRENGTH_ROWS[index - 1]?.upTo;
  if (below === undefined) return `${upTo} or less`;
  return upTo === Infinity ? `${below + 1} or more` : `${below + 1}–${upTo}`;
}

export function bezTable(bands: typeof THREE_BANDS, limits: readonly number[]): string {
  const words = { penalty: `−${DEFAULT_RULES.initiativePenalty}`, last: "always loses" };
  const initiative = ["Initiative", ...bands.map((band) => (band.initiative ? words[band.initiative] : "as rolled"))];
  return table(
    ["", ...bands.map(({ tier }) => en.tier[tier])],
    [
      ...STRENGTH_ROWS.map(({ upTo, factor }, index) => [
        `STR ${strengths(index, upTo)}`,
        ...limits.map((limit) => exact(factor).mul(limit).valueOf()),
        "more",
      ]),
      ["Speed", ...bands.map(({ speed }) => `${speed * 100}%`)],
      ["120′ (40′) becomes", ...bands.map(({ speed }) => `${120 * speed}′ (${40 * speed}′)`)],
      ...(bands.some((band) => band.initiative) ? [initiative] : []),
    ],
  );
}

const ONUS_LOADS = {
  normal: "under Strength",
  encumbered: "equal to Strength",
  overloaded: "within the margin",
  straining: "more",
};

function penaltyCells({ speed, speedCut, run, losesDex, toHit, ac, rolls }: Penalties): string[] {
  const share = (value: number): string => ({ 0: "none", 1: "full" })[value] ?? part(value);
  const worse = (value: number): string => (value ? `${-value} worse` : "as usual");
  const walk = speedCut ? `−${speedCut}′` : share(speed);
  return [walk, share(run), losesDex ? "lost" : "kept", worse(toHit), worse(ac), worse(rolls)];
}

export const onusTable = (): string =>
  table(
    ["Tier", "Load", "Move in a round", "Run", "DEX bonus to attacks and AC", "To hit", "AC", "Saves and checks"],
    (Object.keys(ONUS_PENALTIES) as (keyof typeof ONUS_PENALTIES)[]).map((tier) => [
      en.tier[tier],
      ONUS_LOADS[tier],
      ...penaltyCells(ONUS_PENALTIES[tier]),
    ]),
  );

const labels = (kinds: readonly Kind[]): string => kinds.map((kind) => en.kind[kind]).join("; ");

export function costTable(): string {
  const priced = KIND_IDS.flatMap((kind) => KINDS[kind].burthen?.valueOf() ?? []);
  const costs = [...new Set(priced)].sort((a, b) => a - b);
  const costing = (cost: number): Kind[] => KIND_IDS.filter((kind) => KINDS[kind].burthen?.equals(cost));
  return table(
    ["Burthen", "For one of these"],
    costs.map((cost) => [part(cost), labels(costing(cost))]),
  );
}

export const fixedWeightTable = (): string =>
  table(
    ["Kind", "cn"],
    KIND_IDS.flatMap((kind) => (KINDS[kind].cn?.gt(0) ? [[en.kind[kind], KINDS[kind].cn.valueOf()]] : [])),
  );

export function spellTable(): string {
  const levels = from(1, 6);
  const cell = (caster: number, level: number): string => (level > caster ? "" : spellCost(caster, level).toFraction());
  return table(
    ["Caster level", ...levels.map((level) => `Level ${level} spell`)],
    from(1, 10).map((caster) => [caster, ...levels.map((level) => cell(caster, level))]),
  );
}

export const carrierTable = (): string =>
  table(
    ["Carrier", "Full speed, cn", "Half speed, cn"],
    (Object.keys(CARRIER_PRESETS) as CarrierPreset[]).map((preset) => {
      const { full, half } = CARRIER_PRESETS[preset];
      return [en.carrier[preset], full, half > full ? half : "none"];
    }),
  );
