/** A gear slot holds a hundred coins. */
const CN_PER_SLOT = 100;

/** Few things fill their slots: by the catalog, the system's own gear weighs about half of that. */
export const USUAL_CN_PER_SLOT = CN_PER_SLOT / 2;

/** The slots of a thing of this weight: so many to a slot, or so many slots each. */
export const slotsFor = (cn: number): { per_slot: number; slots_used: number } => ({
  per_slot: cn > 0 ? Math.ceil(CN_PER_SLOT / cn) : 1,
  slots_used: cn > 0 ? Math.max(1, Math.round(cn / CN_PER_SLOT)) : 0,
});

/** So many gold pieces, as an item keeps its cost. */
export function costOf(gold: number): { gp: number; sp: number; cp: number } {
  const copper = Math.round(gold * 100);
  return { gp: Math.floor(copper / 100), sp: Math.floor(copper / 10) % 10, cp: copper % 10 };
}
