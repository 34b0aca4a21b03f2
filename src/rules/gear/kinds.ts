import { exact, type Fraction } from "../exact";

/** How Onus prices one kind of thing. */
export interface KindRule {
  /** Burthen for one piece. Without it, the kind goes by weight. */
  readonly burthen?: Fraction;
  /** BEz's weight for one piece, whatever the host says. */
  readonly cn?: Fraction;
  /** Outside any container, the heaviest one is worn and costs nothing. */
  readonly oneWorn?: true;
  /** Frees a quiver and its missiles. */
  readonly shoots?: true;
  /** Cannot be packed, set down or handed over. */
  readonly burden?: true;
}

const costs = (burthen: number | string): KindRule => ({ burthen: exact(burthen) });

const TABLE = {
  ring: costs(0),
  hat: costs(0),
  clothes: { ...costs("1/2"), oneWorn: true },
  boots: { oneWorn: true },
  belt: { oneWorn: true },
  gloves: { oneWorn: true },
  amulet: { ...costs("1/4"), oneWorn: true },

  potion: { ...costs("1/4"), cn: exact(10) },
  oil: costs("1/4"),
  dagger: costs("1/4"),
  jewellery: costs("1/4"),
  torch: costs("1/4"),
  cloak: costs("1/4"),
  wand: costs("1/4"),
  scroll: { ...costs("1/4"), cn: exact(1) },
  dart: costs("1/4"),

  food: costs("1/2"),
  focus: costs("1/2"),

  tools: costs(1),
  spellbook: costs(1),
  water: costs(1),
  rope: costs(1),
  lantern: costs(1),
  shield: costs(1),
  helmet: costs(1),
  "cold-clothes": costs(1),
  staff: costs(1),

  "small-weapon": costs(1),
  weapon: costs(2),
  sling: { ...costs(1), shoots: true },
  bow: { ...costs(1), shoots: true },
  crossbow: { ...costs(1), shoots: true },
  "heavy-crossbow": { ...costs(2), shoots: true },
  missile: {},
  quiver: {},

  "light-armour": costs(1),
  "medium-armour": costs(2),
  "heavy-armour": costs(3),

  "magic-1": costs(1),
  "magic-2": costs(2),
  "magic-3": costs(3),

  wound: { ...costs(1), cn: exact(0), burden: true },
  obligation: { ...costs(1), cn: exact(0), burden: true },
  curse: { ...costs(1), cn: exact(0), burden: true },
  staggered: { ...costs(1), cn: exact(0), burden: true },

  coin: { cn: exact(1) },
  gem: { cn: exact(1) },
  backpack: {},
  comrade: costs(8),
  natural: { ...costs(0), cn: exact(0) },
  gear: {},
} satisfies Record<string, KindRule>;

/** The ids are public: they are the values of an item's `kind` flag. `gear` is everything unlisted. */
export type Kind = keyof typeof TABLE;

export const KINDS: Readonly<Record<Kind, KindRule>> = TABLE;

export const KIND_IDS = Object.keys(TABLE) as Kind[];

export const isKind = (value: unknown): value is Kind => typeof value === "string" && Object.hasOwn(TABLE, value);

export const isAmmunition = ({ kind }: { readonly kind: Kind }): boolean => kind === "missile" || kind === "quiver";

export const isTreasure = ({ kind }: { readonly kind: Kind }): boolean => ["coin", "gem", "jewellery"].includes(kind);
