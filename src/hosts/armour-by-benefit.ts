import type { Kind } from "../rules/gear/kinds";

/** What old-school body armour with an unknown name is, by how far it betters no armour: leather 2, chain 4, plate 6. */
export function armourByBenefit(benefit: number): Kind | undefined {
  if (benefit >= 5) return "heavy-armour";
  if (benefit >= 3) return "medium-armour";
  return benefit >= 1 ? "light-armour" : undefined;
}
