/** Gear for the temporary character, made as the catalog's items for this system are. */

import type { Entry } from "../../catalog/source";
import { flagPath } from "../../foundry/data";
import { host } from "../../hosts";
import { selfCheck } from "../../hosts/self-checks";
import { ZERO } from "../../rules/exact";
import type { Kind } from "../../rules/gear/kinds";
import { give, WEIGHING_NOTHING } from "./test-character";

const PLAIN = { names: [], cn: ZERO, burthen: ZERO, icon: "", description: "", folder: "", quantity: 1, gp: 0 };

function sample(id: string, kind: Kind, more: Partial<Entry> = {}): Entry {
  return { ...PLAIN, id, name: id, kind, container: false, ...more };
}

const armour = (kind: Kind, ac: number, baseItem: string) =>
  sample(baseItem, kind, { armour: { ac }, dnd5e: { baseItem } });

export const ARMOUR = [
  armour("light-armour", 12, "leather"),
  armour("medium-armour", 14, "scalemail"),
  armour("heavy-armour", 16, "plate"),
];

export const BOW = sample("short-bow", "bow", {
  weapon: { damage: "1d6", damageType: "piercing", use: "missile", twoHanded: true },
  dnd5e: { baseItem: "shortbow" },
});
export const BACKPACK = sample("backpack", "backpack", { container: true });
export const ROPE = sample("rope", "rope");

export function sampleData(entry: Entry): object {
  const { equipped } = host().inventory.paths;
  const data = { name: entry.name, ...selfCheck().item(entry, "") };
  const worn = entry.armour && equipped && { [equipped]: true };
  return foundry.utils.mergeObject(data, { ...WEIGHING_NOTHING, [flagPath("kind")]: entry.kind, ...worn });
}

export const giveSample = (actor: Actor.Implementation, entry: Entry): Promise<Item.Implementation> =>
  give(actor, sampleData(entry));
