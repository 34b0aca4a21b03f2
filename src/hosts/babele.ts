/** The English name that the Babele module leaves on an item which it has translated. */
export function originalNameOf({ flags }: Item.Implementation): string | undefined {
  const name = (flags as { babele?: { originalName?: unknown } | null }).babele?.originalName;
  return typeof name === "string" ? name : undefined;
}
