/** Which thing is in which, by their indexes, once missing containers and loops are dealt with. */
import { differences } from "../remembered";
import { KINDS } from "./kinds";
import type { Thing } from "./things";

interface Fault {
  readonly at: number;
  readonly key: "warning.containerMissing" | "warning.containerLoop";
}

interface Stowed {
  readonly at: number;
  /** Null for a thing in no container. */
  readonly outer: number | null;
  readonly depth: number;
}

interface Stowage {
  /** Each container before what is in it. */
  readonly order: readonly Stowed[];
  readonly deepest: number;
  /** These count as loose. */
  readonly faults: readonly Fault[];
}

/** Linear in the number of things, and without recursion, whatever the ids say. */
function workOut(things: readonly Thing[]): Stowage {
  const indexes = new Map(things.map(({ id }, at) => [id, at]));
  const order: Stowed[] = [];
  const faults: Fault[] = [];
  const outers = things.map(({ containerId, kind }, at) => {
    const outer = !containerId || KINDS[kind].burden ? null : indexes.get(containerId);
    if (outer === undefined) faults.push({ at, key: "warning.containerMissing" });
    return outer ?? null;
  });
  const stowed = new Array<Stowed | undefined>(things.length);
  let deepest = 0;

  function stow(at: number, outer: number | null): void {
    const depth = outer === null ? 0 : (stowed[outer]?.depth ?? 0) + 1;
    stowed[at] = { at, outer, depth };
    order.push(stowed[at]);
    deepest = Math.max(deepest, depth);
  }

  function stowContainer(innermost: number): void {
    const chain = new Set<number>();
    let outer: number | null = innermost;
    for (; outer !== null && !stowed[outer] && !chain.has(outer); outer = outers[outer] ?? null) chain.add(outer);
    let inLoop = outer !== null && chain.has(outer);
    for (const at of [...chain].reverse()) {
      if (inLoop) faults.push({ at, key: "warning.containerLoop" });
      stow(at, inLoop ? null : (outers[at] ?? null));
      if (at === outer) inLoop = false;
    }
  }

  for (const [at, outer] of outers.entries()) {
    if (outer !== null && !stowed[outer]) stowContainer(outer);
    if (!stowed[at]) stow(at, outer);
  }
  return { order, deepest, faults };
}

const stowedAlike = (a: Thing | undefined, b: Thing | undefined): boolean =>
  a?.id === b?.id && a?.containerId === b?.containerId && a?.kind === b?.kind;

let last = { things: [] as readonly Thing[], stowage: workOut([]) };

/** Looking up ids is most of the work of nesting, and few changes move anything. */
export function stowageOf(things: readonly Thing[]): Stowage {
  const unmoved = differences(things, last.things).every((at) => stowedAlike(things[at], last.things[at]));
  last = { things, stowage: unmoved ? last.stowage : workOut(things) };
  return last.stowage;
}
