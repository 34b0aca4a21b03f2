import type { Thing } from "../rules/gear/things";
import { entryById } from "./entries";

/** In cn. Systems disagree widely about lighter things. */
const LIGHTEST_TELLING = 20;
/** A weight in pounds is about a tenth of the catalog's, and hardly any in cn is as little as this part of it. */
const LOOKS_LIKE_POUNDS = 1 / 3;
const MOST_OF_THEM = 2 / 3;
/** A suit of armour is evidence enough, and one odd dagger is not. */
const ENOUGH = { names: 3, cn: 300 };

/** Of things whose weights were read as cn: those that show them to be pounds, heaviest first. Empty if they seem not. */
export function signsOfPounds(things: readonly Thing[]): Thing[] {
  const telling = new Map<string, { thing: Thing; usual: number }>();
  for (const thing of things) {
    const { entry, basis, weighed, magic, cn, size, typedCn } = thing;
    const known = entryById(entry);
    const usual = known && !known.sundry ? known.cn.mul(size).valueOf() : 0;
    const isTelling = basis !== "entry" && weighed === "host" && !magic && !typedCn && cn.n > 0n;
    if (entry && isTelling && usual >= LIGHTEST_TELLING) telling.set(`${entry} ${cn}`, { thing, usual });
  }
  const signs = [...telling.values()].filter(({ thing, usual }) => thing.cn.valueOf() <= usual * LOOKS_LIKE_POUNDS);
  const isEnough = signs.length >= ENOUGH.names || signs.some(({ usual }) => usual >= ENOUGH.cn);
  if (!isEnough || signs.length < telling.size * MOST_OF_THEM) return [];
  return signs.sort((a, b) => b.usual - a.usual).map(({ thing }) => thing);
}
