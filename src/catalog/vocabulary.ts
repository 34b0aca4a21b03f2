import type { Kind } from "../rules/gear/kinds";
import type { Category } from "./host-item";
import { wordSet } from "./words";

/** What follows one of these says nothing of what a thing is: a potion of giant strength is a potion. */
export const PREPOSITIONS = wordSet("of, with, without, for, in, on, from, to, about, vs, versus, against");

/** "A flask of oil" is one of what it holds. */
export const PORTIONS = wordSet("flask, vial, phial, bottle, jar, pair, set, suit, coil, length, piece, sheet, stick");

/** "A bag of gems" is its contents only when the name says how many. */
export const BUNDLES = wordSet("quiver, case, sheaf, bundle, bag, pouch, purse, sack, box, pack");

/** With one of these in its name, a thing is not what the rest of the name says. */
export const SHAMS = wordSet("toy, miniature, model, doll, figurine, statuette, painting, tattoo, token");

/** Phrases that read like a kind and are not one. */
export const FALSE_FRIENDS = wordSet(`ring of keys, key ring, coat of arms, coat of paint, rod of iron, fishing rod,
  vial of water, salt water, olive oil, drum kit`);

/** What follows one of these is the real name: "Armour: chain mail". */
export const HEADINGS = wordSet("weapon, armour, item, gear, equipment, treasure, musical instrument");

/** These tell one weapon from another even with other words between: a short silver sword is a short sword. */
export const SIZES = wordSet("short, light, heavy");

/** A bow "and" one of these is still one bow, which frees them. */
export const SHOT = wordSet("arrow, bolt, quarrel, quiver, case, stone, bullet, pellet");

const GEMS = `jewel, agate, amber, amethyst, aquamarine, carbuncle, diamond, emerald, garnet, jacinth, jade, jasper,
  onyx, opal, pearl, ruby, sapphire, topaz, turquoise`;

/** Nouns with other meanings (key ring, fishing rod, olive oil), believed only beside plain describing words. */
export const VAGUE = wordSet(`${GEMS}, ring, rod, bow, oil, water, bolt, bullet, pellet, cap, club, pike, sling, food,
  lamp, mantle, acid, poison, shoes, dress, unarmed, curse, obligation, staggered, cp, sp, ep, gp, pp`);

/** The vague nouns that are still themselves with "of" and an epithet after them. */
export const TAKES_EPITHET = wordSet(`${GEMS}, ring, rod, bow, oil, cap, club, pike, sling, mantle, shoes`);

export const PLAIN = wordSet(`a, an, one, the, my, spare, extra, unidentified, unknown, mysterious, strange, odd,
  small, little, tiny, medium, large, big, long, short, light, heavy, thick, thin, hand, sized,
  plain, simple, common, ordinary, normal, standard, basic, good, fine, cheap, ornate, fancy, masterwork, sturdy,
  old, new, worn, rusty, ancient, antique, cut, uncut, flawless, polished, carved, engraved, jewelled, jeweled,
  magic, magical, enchanted, cursed, blessed, elven, elvish, dwarven, dwarvish, wedding, composite, recurve, hunting,
  iron, steel, metal, silver, silvered, gold, golden, platinum, electrum, copper, bronze, brass, lead, tin, mithral,
  wood, wooden, oak, yew, bone, ivory, glass, leather, cloth, canvas, wool, woollen, woolen, silk, fur, ${GEMS},
  black, white, grey, red, blue, green, yellow, brown, purple, winter, signal, fresh, burning, full, empty,
  flask, vial, jar, bottle, sheet, pair`);

/** Names that mean a catalog entry only on an item that the host has put in a class. */
export const SHORT_NAMES: Readonly<Partial<Record<Category, Readonly<Record<string, string>>>>> = {
  weapon: {
    "unarmed-strike": "bite, claw, talon, hoof, kick, punch, fist, gore, sting, tail, tusk, beak, slam, butt, trample",
    "battle-axe": "axe",
    "war-hammer": "hammer",
    "war-pick": "pick",
    "long-bow": "oathbow, warbow, greatbow, flatbow",
  },
  armour: {
    "padded-armour": "padded",
    "leather-armour": "leather",
    "studded-leather-armour": "studded",
    "hide-armour": "hide",
    "scale-mail": "scale",
    "chain-mail": "chain",
    "banded-mail": "banded, splint",
    "plate-mail": "plate",
    "unarmed-strike": "natural armour",
  },
  container: {
    backpack: `pack, burglar's pack, dungeoneer's pack, entertainer's pack, explorer's pack, priest's pack,
      scholar's pack, adventurer's pack`,
    chest: "diplomat's pack",
  },
  "small-treasure": {
    "coin-cp": "copper",
    "coin-sp": "silver",
    "coin-ep": "electrum",
    "coin-gp": "gold",
    "coin-pp": "platinum",
  },
};

const WORN: readonly Kind[] = ["ring", "amulet", "jewellery", "hat", "helmet", "cloak", "belt", "gloves", "boots"];
const CLOTHES: readonly Kind[] = ["clothes", "cold-clothes"];
const HAND_WEAPONS: readonly Kind[] = ["dagger", "dart", "small-weapon", "weapon", "staff", "natural"];
export const SHOOTERS: readonly Kind[] = ["sling", "bow", "crossbow", "heavy-crossbow"];

/** What an item of each class can be. Hosts make a weapon of all that attacks, and armour of all that gives AC. */
export const KINDS_OF: Readonly<Partial<Record<Category, readonly Kind[]>>> = {
  weapon: [...HAND_WEAPONS, ...SHOOTERS, "torch", "oil", "potion", "shield", "focus", "wand"],
  armour: ["light-armour", "medium-armour", "heavy-armour", "shield", "natural", ...WORN, ...CLOTHES],
  shield: ["shield", ...WORN],
  worn: WORN,
  flask: ["potion", "oil"],
  container: ["gear", "backpack", "quiver", "water", "tools", "belt", "cloak", "hat", ...CLOTHES],
};
