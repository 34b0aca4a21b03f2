import { seededRandom } from "../stand-in/chance.js";

export function createLuck(seed) {
  const random = seededRandom(seed);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  return {
    between,
    chance: (odds) => random() < odds,
    /** Undefined from an empty list. */
    pick: (list) => list[between(0, list.length - 1)],
  };
}
