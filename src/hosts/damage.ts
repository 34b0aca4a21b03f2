/** The most that the first dice of a formula can roll: 8 for `2d4+1`. */
export function mostDamage(formula: unknown): number | undefined {
  const [, dice, faces] = /(\d*)d(\d+)/i.exec(String(formula)) ?? [];
  return faces ? Number(dice || 1) * Number(faces) : undefined;
}
