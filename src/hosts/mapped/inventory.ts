import type { HostItem } from "../../catalog/host-item";
import { isBlank } from "../../catalog/stored-values";
import { asNumber, flagPath, valueAt } from "../../foundry/data";
import { exact } from "../../rules/exact";
import { remembered } from "../../rules/remembered";
import { originalNameOf } from "../babele";
import { heldSpell } from "../held-spell";
import type { Inventory } from "../inventory";
import { gearTypes, plainGearType } from "./document-types";
import { CN_IN, COINS, type Mapping } from "./mapping";

/** Where the items that the module makes keep their count, for as long as the mapping has no quantity. */
export const OWN_QUANTITY = flagPath("quantity");

/** And a treasure's price and weight, where those are not mapped: a typed statue would else have neither. */
const [OWN_PRICE, OWN_WEIGHT] = [flagPath("price"), flagPath("weight")];

const YES = /^(?:true|yes|y|x|on|equipped|worn|prepared)$/i;

/** A tick, a word or a count, as a count. */
const timesOf = (value: unknown): number => asNumber(value) ?? Number(YES.test(String(value).trim()));

const at = (holder: object, path: string): unknown => (path ? valueAt(holder, path) : undefined);

/** Some systems have one type for all items, and there only a level tells a spell. */
const isSpell = (item: Item.Implementation, { spellTypes, spellLevel }: Mapping): boolean =>
  spellTypes.length ? spellTypes.includes(item.type) : asNumber(at(item, spellLevel)) !== null;

/** The same object for the same mapping, since readings of items are remembered by it. */
export const inventoryFor = remembered((mapping: Mapping): Inventory => {
  const carried = [...gearTypes(mapping), ...mapping.containerTypes, plainGearType(mapping)];
  const quantityPath = mapping.quantity || OWN_QUANTITY;
  const pricePath = mapping.price || OWN_PRICE;
  const weightPath = mapping.weight || OWN_WEIGHT;

  function read(item: Item.Implementation): HostItem | null {
    if (!carried.includes(item.type) || isSpell(item, mapping)) return null;
    const quantity = at(item, quantityPath);
    const containerId = at(item, mapping.container);
    return {
      name: item.name,
      weight: at(item, weightPath),
      cnPerUnit: CN_IN[mapping.weightUnit],
      quantity: isBlank(quantity) ? 1 : quantity,
      containerId: typeof containerId === "string" ? containerId : null,
      equipped: timesOf(at(item, mapping.equipped)) > 0,
      worth: asNumber(at(item, pricePath)) ?? undefined,
      originalName: originalNameOf(item),
    };
  }

  return {
    read,
    spell(item) {
      if (!isSpell(item, mapping)) return null;
      return heldSpell(item, at(item, mapping.spellLevel), mapping.prepared ? timesOf(at(item, mapping.prepared)) : 1);
    },
    purses: (holder) =>
      COINS.map((denomination) => {
        const path = mapping[denomination];
        return { denomination, path, count: at(holder, path) };
      }).filter(({ count }) => count !== undefined),
    paths: {
      quantity: quantityPath,
      equipped: mapping.equipped || null,
      container: mapping.container || null,
      dropped: null,
    },
    weighsInCn: CN_IN[mapping.weightUnit] === 1,
    weightPaths: mapping.weight ? [mapping.weight] : [],
    loose: "",
    isContainer: ({ type }) =>
      mapping.container !== "" && (mapping.containerTypes.length === 0 || mapping.containerTypes.includes(type)),
    // Where the state is a word, there is no knowing which words the system takes.
    wearing: (item) => (["boolean", "number"].includes(typeof at(item, mapping.equipped)) ? {} : null),
    make({ quantity, cn, worth }) {
      const item = { type: plainGearType(mapping), system: {} };
      const weight = exact(cn).div(CN_IN[mapping.weightUnit]).valueOf();
      if (mapping.weight || worth > 0) foundry.utils.setProperty(item, weightPath, weight);
      if (mapping.price || worth > 0) foundry.utils.setProperty(item, pricePath, worth);
      if (mapping.quantity || quantity !== 1) foundry.utils.setProperty(item, quantityPath, quantity);
      return item;
    },
  };
});
