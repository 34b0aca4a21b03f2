import type { SourceEntry } from "../../catalog/source-entry";
import { CN_PER_POUND } from "../../rules/gear/things";

export interface SystemItem {
  readonly type: string;
  readonly system: object;
}

/** How one game system stores a catalog entry. */
export interface PackSystem {
  readonly id: string;
  /** The release whose item schema `item` follows. */
  readonly version: string;
  item(entry: SourceEntry, description: string): SystemItem;
}

export const pounds = (entry: SourceEntry): number => entry.cn.div(CN_PER_POUND).valueOf();

export function weaponSize({ kind, weapon }: SourceEntry): "S" | "M" | "L" {
  if (weapon?.twoHanded) return "L";
  return kind === "weapon" || kind === "crossbow" ? "M" : "S";
}

/** The price in the largest coin that it is a whole number of. */
export function price({ gp }: SourceEntry): { value: number; denomination: string } {
  const copper = Math.round(gp * 100);
  if (copper % 100 === 0) return { value: copper / 100, denomination: "gp" };
  return copper % 10 === 0 ? { value: copper / 10, denomination: "sp" } : { value: copper, denomination: "cp" };
}

export type Missile = "arrow" | "quarrel" | "pellet" | "needle";

/** The missile that an entry is, or shoots. */
function missile({ id }: SourceEntry): Missile | null {
  if (/(crossbow|quarrel)$/.test(id)) return "quarrel";
  if (/(bow|arrow)$/.test(id)) return "arrow";
  if (/(sling|pellet)$/.test(id)) return "pellet";
  return /(blowgun|needle)$/.test(id) ? "needle" : null;
}

/** The system's name for the missile that an entry is, or shoots. Blank if there is none. */
export function ammoName(entry: SourceEntry, names: Partial<Record<Missile, string>>): string {
  const shot = missile(entry);
  return (shot && names[shot]) ?? "";
}
