/** The catalog as the module uses it in play: pack items, generic items and coins. */
import bundled from "virtual:catalog";
import { exact, type Fraction } from "../rules/exact";
import type { Kind } from "../rules/gear/kinds";
import { splitList } from "./languages/language";

type SundryRow = readonly [kind: Kind, cn: number, names: string];

/** Generic items: recognised by their English names and given a rough weight, but not in the compendiums. */
const SUNDRIES: Readonly<Record<string, SundryRow>> = {
  mule: ["transport", 0, "mule, donkey, burro"],
  pony: ["transport", 0, "pony"],
  "riding-horse": ["transport", 0, "horse, palfrey, rouncey, steed, stallion, mare, gelding"],
  "war-horse": ["transport", 0, "war horse, destrier, courser, charger"],
  "draught-horse": ["transport", 0, "draught horse, draft horse, pack horse"],
  camel: ["transport", 0, "camel"],
  cart: ["transport", 0, "cart"],
  wagon: ["transport", 0, "wagon, waggon, wain"],
  beast: [
    "transport",
    0,
    `llama, elephant, yak, ox, oxen, cow, bull, calf, cattle, sheep, ewe, lamb, goat, pig, sow, hog, dog, hound,
    mastiff, wolfhound, bloodhound, terrier, cat, falcon, hawk, hen, rooster, chicken, duck, goose`,
  ],
  vehicle: [
    "transport",
    0,
    `hand cart, pushcart, wheelbarrow, carriage, coach, chariot, sled, sleigh, boat, rowboat, keelboat, sailboat,
    lifeboat, riverboat, canoe, kayak, raft, skiff, barge, ship, longship, warship, galley, airship`,
  ],
  "hand-tool": [
    "tools",
    50,
    `sledge, sledgehammer, mattock, hoe, rake, pitchfork, adze, auger, pry bar, prybar, handsaw, hacksaw, pick,
    wood axe, woodcutter's axe, felling axe, ice axe, mallet and stakes, fishing gear, climbing gear, rod and tackle,
    fishing rod and tackle, lockpick set, picks and tools, thieves' picks`,
  ],
  "long-arm": [
    "weapon",
    120,
    `bardiche, voulge, guisarme, ranseur, partisan, spetum, fauchard, bec de corbin, lucerne hammer, military fork,
    billhook, naginata, war scythe, zweihander, flamberge, nodachi, war axe, longspear`,
  ],
  headpiece: ["helmet", 30, "bascinet, sallet, armet, barbute, morion, kettle hat, mail coif, chain coif"],
  wrap: ["cloak", 15, "poncho, raincoat"],
  wreath: ["jewellery", 10, "crown, armband, cameo"],
  trifle: [
    "gear",
    1,
    `needle, pin, thread, thimble, button, buckle, clasp, comb, brush, toothbrush, soap, perfume, key, wax, seal,
    stamp, pen, pencil, charcoal, crayon, stylus, letter, note, deed, writ, document, certificate, contract,
    invitation, chart, vellum, papyrus, card, die, bead, feather, ribbon, string, twine, cord, wire, wick, match,
    tindertwig, flint, tinder, firesteel, hook, fishhook, nail, cork, sponge, bandage, handkerchief, kerchief, scarf,
    sash, veil, eyepatch, spectacles, eyeglasses, monocle, lens, prism, spoon, fork, pipe, tobacco, pipeweed,
    pipeleaf, snuff, herb, spice, pepper, saffron, cinnamon, clove, ginger, tea, belladonna, mistletoe, holly,
    mandrake, nightshade, moss, lichen, leaf, leaves, root, seed, flower, petal, sprig, berry, nut, acorn, mushroom,
    toadstool, incense, tooth, teeth, fang, shell, pebble, badge, emblem, insignia, symbol, cross, crucifix, rosary,
    charm, trinket, keepsake, bowstring, fishing line, earplug, tweezers, egg, hair, sock, stocking, magnet,
    lodestone, rabbit's foot, pamphlet, ticket, envelope, toothpick, splint, poultice, soot, ash, pigment, resin,
    fuse, deck of cards, tarot cards, lace`,
  ],
  "small-goods": [
    "gear",
    5,
    `flask, bottle, jar, cup, mug, tankard, goblet, chalice, bowl, dish, ladle, cutlery, scissors, awl, file, chisel,
    pliers, shoehorn, funnel, compass, hourglass, doll, puppet, toy, ball, deck, mask, wig, hood, apron, towel, rag,
    bag, case, tube, scabbard, sheath, baldric, bandolier, strap, collar, leash, muzzle, horseshoe, stake, peg, stick,
    glue, paint, dye, grease, lard, tallow, salt, apple, onion, turnip, potato, carrot, fruit, ocarina, fife,
    harmonica, panpipes, rattle, slate, notebook, diary, journal, snare, bone, bladder, component pouch, snuffbox,
    inkwell, pickles, potatoes, cabbage, leek, pear, sieve, spindle, plumb line, ruler, spurs, goggles`,
  ],
  "ball-bearings": ["gear", 20, "ball bearings, marbles"],
  foodstuff: [
    "gear",
    10,
    `bread, loaf, biscuit, cake, pie, cheese, butter, honey, jam, meat, beef, pork, mutton, venison, bacon, ham,
    sausage, jerky, pemmican, fish, herring, cod, oats, porridge, stew, soup, beans, vegetables, meal, provisions,
    victuals`,
  ],
  // A yard of it.
  cloth: ["gear", 10, "cloth, fabric, linen, silk, wool, velvet, cotton, canvas, sailcloth, oilcloth"],
  "hand-goods": [
    "gear",
    20,
    `tongs, pincers, shears, trowel, drill, bellows, mortar, pestle, mortar and pestle, pulley, abacus, scales,
    balance, sextant, astrolabe, pan, skillet, kettle, teapot, jug, pitcher, flagon, decanter, bucket, pail, basket,
    box, satchel, candlestick, censer, reliquary, idol, icon, statuette, figurine, skull, antler, pelt, fur, skin,
    yarn, banner, flag, pillow, hammock, crutch, broom, mop, oar, paddle, bridle,
    bit and bridle, halter, lyre, fiddle, viol, violin, mandolin, ukulele, shawm, trumpet, bugle, tambourine, cymbals,
    ledger, shackles, fetters, milk, vinegar, cider, brandy, whisky, rum, spirits, liquor, tar, sand, dirt, clay,
    rock, brick, musical instrument, string musical instrument, wind musical instrument, stringed instrument,
    crampons, snowshoes, harness, oilskin, sugar, rice, fishing net, chess set, board game,
    prayer book`,
  ],
  "heavy-goods": [
    "gear",
    100,
    `pot, cauldron, brazier, keg, cask, crate, coffer, casket, strongbox, cage, trap, block and tackle, harp,
    bagpipes, dulcimer, gong, stool, chair, rug, carpet, tapestry, tarpaulin, sleeping bag,
    firewood, wood, timber, plank, coal, ore, ingot, flour, grain, wheat, barley, feed, fodder, hay, skis, grindstone,
    beehive, log, lumber`,
  ],
  "very-heavy-goods": ["gear", 400, "barding, portable ram, side of beef, side of pork, side of venison, carcass"],
};

/** The part of a catalog entry that rating needs. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  /** The other names that it goes by. */
  readonly names: readonly string[];
  readonly kind: Kind;
  /** The weight of one piece. */
  readonly cn: Fraction;
  /** The cn that it holds. */
  readonly holds: Fraction | null;
  /** Its contents are weightless, or with `heaviest`, bring its weight to that many cn at most. */
  readonly weightless?: boolean;
  readonly heaviest: Fraction | null;
  /** It is one of `SUNDRIES`. */
  readonly sundry?: true;
}

export const ENTRIES: readonly Entry[] = bundled.map((entry) => ({
  ...entry,
  cn: exact(entry.cn),
  holds: entry.holds ? exact(entry.holds) : null,
  heaviest: entry.heaviest ? exact(entry.heaviest) : null,
}));

export const SUNDRY_ENTRIES: readonly Entry[] = Object.entries(SUNDRIES).map(([id, [kind, cn, list]]) => {
  const [name = id, ...names] = splitList(list);
  return { id, name, names, kind, cn: exact(cn), holds: null, heaviest: null, sundry: true };
});

const BY_ID = new Map<unknown, Entry>([...SUNDRY_ENTRIES, ...ENTRIES].map((entry) => [entry.id, entry]));

export const entryById = (id: unknown): Entry | undefined => BY_ID.get(id);

/** The entry of median weight among those of a kind. Plain gear varies too much to have one. */
export function typicalEntry(kind: Kind): Entry | undefined {
  if (kind === "gear") return undefined;
  const entries = ENTRIES.filter((entry) => entry.kind === kind).sort((a, b) => a.cn.compare(b.cn));
  return entries[Math.floor(entries.length / 2)];
}

/** What each coin is worth in gold pieces, where the host does not say. */
export const COIN_WORTH = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, pp: 5 } as const;

type Denomination = keyof typeof COIN_WORTH;

export const isDenomination = (key: string): key is Denomination => Object.hasOwn(COIN_WORTH, key);
