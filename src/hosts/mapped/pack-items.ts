import type { PackSystem } from "../shared/pack-items";

export const worldbuilding: PackSystem = {
  id: "worldbuilding",
  version: "0.8.2",
  item({ quantity, weapon, armour }, description) {
    const attributes = {
      // The actor sheet gives each formula a button that rolls it.
      ...(weapon && { damage: { label: "Damage", dtype: "Formula", value: weapon.damage } }),
      ...(armour && { ac: { label: "AC", dtype: "Number", value: armour.ac } }),
    };
    // Each GM picks their own unit of weight here. A blank weight falls back on the catalog's, which is right in any.
    return { type: "item", system: { description, quantity, weight: null, attributes, groups: {} } };
  },
};
