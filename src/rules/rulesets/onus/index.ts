import { exact } from "../../exact";
import { HARD, NO_PENALTIES, type Penalties } from "../../penalties";
import { carrierBands } from "../carriers";
import type { Band, Bearer, Ruleset } from "../ruleset";
import { weighInBurthen } from "./load";
import { cnPerBurthen } from "./prices";

const HAMPERED: Penalties = { ...NO_PENALTIES, losesDex: true, toHit: -1, ac: -1, rolls: -HARD };

export const ONUS_PENALTIES = {
  normal: NO_PENALTIES,
  encumbered: { ...NO_PENALTIES, losesDex: true, speedCut: 5, run: 1 / 2 },
  overloaded: { ...HAMPERED, speedCut: 10, run: 1 / 3 },
  straining: { ...HAMPERED, speed: 1 / 2, run: 0 },
} as const satisfies Record<string, Penalties>;

/** Low Fantasy Gaming's bonuses, for a host that has none of its own. */
export const BONUS_ROWS = [
  { from: 19, bonus: 4 },
  { from: 17, bonus: 3 },
  { from: 15, bonus: 2 },
  { from: 13, bonus: 1 },
] as const;

export const bonusFor = (score: number): number => BONUS_ROWS.find(({ from }) => score >= from)?.bonus ?? 0;

/** dnd5e gives +1 at CON 12, but the margin starts at 13 on every host. */
export const marginFor = (con: number, hostBonus: number | null): number =>
  con < 13 ? 0 : Math.max(0, hostBonus ?? bonusFor(con));

function characterBands({ strength, margin, bonusBurthen }: Bearer): Band[] {
  const onus = exact(strength).add(exact(bonusBurthen));
  const band = (tier: keyof typeof ONUS_PENALTIES, beyond: number | null): Band => ({
    tier,
    limit: beyond === null ? null : onus.add(exact(beyond)),
    penalties: ONUS_PENALTIES[tier],
  });
  const overloaded = margin > 0 ? [band("overloaded", margin)] : [];
  return [band("normal", -1), band("encumbered", 0), ...overloaded, band("straining", null)];
}

export const onus: Ruleset = {
  unit: "burthen",
  tires: true,
  weigh: weighInBurthen,

  bands(bearer, rules) {
    const inBurthen = (cn: number) => exact(cn).div(cnPerBurthen(rules)).add(exact(bearer.bonusBurthen));
    const bands = bearer.carrier ? carrierBands(bearer.carrier, inBurthen) : characterBands(bearer);
    // Rounding the load to choose a tier is the same as moving each limit, and leaves the load exact.
    const open = rules.rounding === "down";
    return bands.map((band) => ({ ...band, open, limit: band.limit?.floor().add(open ? 1 : 0) ?? null }));
  },
};
