/** What a thing holds, and whether its contents weigh anything. */
import { exact, type Fraction, ONE } from "../rules/exact";
import type { Thing } from "../rules/gear/things";
import type { HostItem, ItemFlags } from "./host-item";
import type { Recognition } from "./recognise";

/** Null for a flag that is not set. An editor of flags may save either word as text. */
export function yesOrNo(flag: unknown): boolean | null {
  if (flag === true || flag === "true") return true;
  return flag === false || flag === "false" ? false : null;
}

/** A smaller number in a container's name is how many there are, and not what one holds, as in "Sack (600)". */
const LEAST_STATED = 50;

function hostCapacity({ holds }: HostItem, { entry, label }: Recognition): Fraction | null {
  if (holds && holds > 0 && Number.isFinite(holds)) return exact(holds);
  return entry?.holds && !label.plural && label.count && label.count >= LEAST_STATED ? exact(label.count) : null;
}

/** The capacity that was typed comes first, then the host's, then the catalog's. */
export function holdingOf(
  item: HostItem,
  flags: ItemFlags,
  found: Recognition,
  { typed, count }: { typed: Fraction | null; count: Fraction },
): Pick<Thing, "weightless" | "capacity"> {
  const { entry, kind } = found;
  const marked = yesOrNo(flags.weightless);
  const weightless = marked ?? (item.weightless || entry?.weightless === true || kind === "transport");
  const each = typed ?? hostCapacity(item, found) ?? entry?.holds;
  if (!each) return { weightless, capacity: null };
  const byHost = marked === null && item.weightless === true;
  const capacity = {
    cn: count.gt(1) ? each.mul(count) : each,
    coin: item.coinCn ? exact(item.coinCn) : ONE,
    spills: !byHost,
    heaviest: marked === null && !byHost ? (entry?.heaviest ?? null) : null,
  };
  return { weightless, capacity };
}
