import type { Category, HostItem } from "../../catalog/host-item";
import { t } from "../../foundry/text";
import type { Kind } from "../../rules/gear/kinds";
import { armourByBenefit } from "../armour-by-benefit";
import { heldSpell } from "../held-spell";
import type { Inventory } from "../inventory";
import { standingContainer } from "../standing-container";

interface Gear {
  isIdentified?: boolean;
  unidentifiedName?: string | null;
  weight?: number | null;
  weightEquipped?: number | null;
  quantity?: number | null;
  quantityMax?: number | null;
  cost?: number | null;
  container?: boolean;
  containerId?: string | null;
  equipped?: boolean;
  isDropped?: boolean;
  isTreasure?: boolean;
  tags?: readonly string[];
  /** The spells that the item casts. */
  spells?: readonly unknown[];
  natural?: boolean;
  isShield?: boolean;
  armorWeight?: string;
  ac?: number;
  size?: string | null;
  canMelee?: boolean;
  weaponType?: string;
  ammoType?: string;
}

const PHYSICAL = new Set(["item", "weapon", "armor", "ammo", "light", "treasure"]);
const SIEGE_SHOT = new Set(["ballista", "ltcatapult", "hvcatapult", "trebuchet"]);
const UNARMOURED = 9;

function certainKind(type: string, gear: Gear): Kind | undefined {
  if (gear.weaponType === "siege") return "gear";
  if (gear.natural) return "natural";
  if (type === "ammo") return SIEGE_SHOT.has(gear.ammoType ?? "") ? "gear" : "missile";
  // Tags are not shown for an unidentified item.
  if (type !== "treasure" || gear.isIdentified === false) return undefined;
  if (gear.tags?.includes("currency")) return "coin";
  return gear.tags?.includes("gem") ? "gem" : undefined;
}

function categoryOf(type: string, gear: Gear): Category | undefined {
  if (type === "weapon") return type;
  if (type === "armor") return gear.isShield ? "shield" : "armour";
  if (gear.container) return "container";
  return type === "treasure" && (gear.weight ?? 0) <= 1 ? "small-treasure" : undefined;
}

function likelyKind(type: string, gear: Gear): Kind | undefined {
  if (type === "weapon" && gear.canMelee !== false) return gear.size === "S" ? "small-weapon" : "weapon";
  if (type !== "armor") return undefined;
  if (gear.isShield) return "shield";
  return gear.armorWeight === "none" ? undefined : armourByBenefit(UNARMOURED - (gear.ac ?? UNARMOURED));
}

function read(item: Item.Implementation): HostItem | null {
  const type: string = item.type;
  if (!PHYSICAL.has(type)) return null;
  const gear = item.system as Gear;
  const unidentified = gear.isIdentified === false;
  return {
    // The document keeps its true name, and the sheets show this one.
    name: unidentified ? gear.unidentifiedName || t("thing.unidentified") : item.name,
    weight: gear.equipped ? (gear.weightEquipped ?? gear.weight) : gear.weight,
    quantity: gear.quantity,
    full: gear.quantityMax ?? 0,
    containerId: standingContainer(item, gear.containerId),
    equipped: gear.equipped,
    dropped: gear.isDropped,
    kind: certainKind(type, gear),
    category: categoryOf(type, gear),
    likely: likelyKind(type, gear),
    magic: gear.spells?.length ? true : undefined,
    treasure: type === "treasure" || gear.isTreasure,
    worth: gear.cost ?? undefined,
    unidentified,
  };
}

export const inventory: Inventory = {
  read,
  spell(item) {
    if ((item.type as string) !== "spell") return null;
    // `cast` is the castings used. A null `memorized` is a spell cast at will, which weighs nothing.
    const { spellLevel, memorized, cast } = item.system as Record<string, number | null | undefined>;
    return heldSpell(item, spellLevel, (memorized ?? 0) - Math.max(0, cast ?? 0));
  },
  purses: () => [],
  paths: {
    quantity: "system.quantity",
    equipped: "system.equipped",
    container: "system.containerId",
    dropped: "system.isDropped",
  },
  loose: "",
  isContainer: (item) => (item.system as Gear).container === true,
  make: ({ kind, quantity, cn, worth }) => ({
    type: kind === "coin" || worth > 0 ? "treasure" : "item",
    system: { quantity, weight: cn, weightEquipped: cn, cost: worth, tags: kind === "coin" ? ["currency"] : [] },
  }),
};
