import type { Weapon } from "../../catalog/source-entry";
import { type PackSystem, pounds, price, weaponSize } from "../shared/pack-items";

/** The system keeps each value beside the key of its label. */
const field = (value: string | number, label: string): object => ({ value, label: `BASICFANTASYRPG.${label}` });

const abbreviatedField = (value: string | number, label: string): object => ({
  ...field(value, label),
  abbr: `BASICFANTASYRPG.${label}Abbr`,
});

const rangeText = ({ use, range = [0, 0, 0] }: Weapon): string =>
  [...(use === "missile" ? [] : ["Melee"]), ...(use === "melee" ? [] : range)].join("/");

export const basicFantasy: PackSystem = {
  id: "basicfantasyrpg",
  version: "r15",
  item(entry, description) {
    const { weapon, armour } = entry;
    const { value, denomination } = price(entry);
    const common = {
      description,
      price: field(value ? `${value} ${denomination}` : "", "Price"),
      weight: field(pounds(entry), "Weight"),
    };
    if (weapon) {
      const attack = {
        bonusAb: field(0, "BonusAttackBonus"),
        damage: abbreviatedField(weapon.damage, "Damage"),
        range: field(rangeText(weapon), "Range"),
        size: field(weaponSize(entry), "Size"),
      };
      return { type: "weapon", system: { ...common, ...attack } };
    }
    if (armour) {
      // No armour is 11 here, and 10 in B/X.
      const ac = entry.kind === "shield" ? armour.ac : armour.ac + 1;
      return { type: "armor", system: { ...common, armorClass: abbreviatedField(ac, "ArmorClass") } };
    }
    return { type: "item", system: { ...common, quantity: field(entry.quantity, "Quantity") } };
  },
};
