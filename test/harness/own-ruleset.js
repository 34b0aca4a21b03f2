import { readFileSync } from "node:fs";

const MANUAL = readFileSync(new URL("../../docs/own-ruleset.md", import.meta.url), "utf8");

/** The file of the manual's worked example, after `change` has been given its ruleset. */
export function itemSlots(change) {
  const file = JSON.parse(/```json\n(.*?)```/s.exec(MANUAL)[1]);
  change?.(file.ruleset, file);
  return file;
}

/** The rows of the example's table of results. */
export const SLOT_RESULTS = MANUAL.match(/^\| \d.*/gm).map((row) => {
  const [str, items, coins, slots, tier, speed] = row.split("|").slice(1);
  const number = (cell) => Number(cell.replace(/\D/g, ""));
  return {
    str: number(str),
    items: number(items),
    coins: number(coins),
    slots: number(slots),
    tier: tier.trim(),
    speed: number(speed),
  };
});
