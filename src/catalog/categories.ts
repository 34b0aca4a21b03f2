import type { Kind } from "../rules/gear/kinds";
import type { Entry } from "./entries";
import type { Category } from "./host-item";

const WORN: readonly Kind[] = ["ring", "amulet", "jewellery", "hat", "helmet", "cloak", "belt", "gloves", "boots"];
const CLOTHES: readonly Kind[] = ["clothes", "cold-clothes"];
const HAND_WEAPONS: readonly Kind[] = ["dagger", "dart", "small-weapon", "weapon", "staff"];
export const SHOOTERS: readonly Kind[] = ["sling", "bow", "crossbow", "heavy-crossbow"];
export const WIELDED: readonly Kind[] = [...HAND_WEAPONS, ...SHOOTERS];

/** What an item of each class can be. Hosts make a weapon of all that attacks, and armour of all that gives AC. */
const KINDS_OF: Readonly<Partial<Record<Category, readonly Kind[]>>> = {
  weapon: [...WIELDED, "natural", "torch", "oil", "potion", "shield", "focus", "wand", "missile", "quiver"],
  armour: ["light-armour", "medium-armour", "heavy-armour", "shield", "natural", ...WORN, ...CLOTHES],
  shield: ["shield", ...WORN],
  worn: WORN,
  flask: ["potion", "oil"],
  container: [
    "gear",
    "backpack",
    "quiver",
    "water",
    "tools",
    "belt",
    "cloak",
    "hat",
    "magic-1",
    "transport",
    ...CLOTHES,
  ],
};

export function fits(entry: Entry, category: Category | undefined): boolean {
  // A net is a weapon on some hosts and gear on others, and must cost the same on both.
  if (category === "weapon" && entry.id === "net") return true;
  return (category && KINDS_OF[category]?.includes(entry.kind)) ?? true;
}
