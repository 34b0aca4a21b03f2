import type { Kind } from "../gear/kinds";
import { isSetDown, nest, type PlacedThing } from "../gear/nesting";
import { Draft } from "./draft";
import { type Holding, type Layout, markPath, type Wearing } from "./snapshot";

/** An item, wherever the move has put it so far. */
export interface Stack {
  readonly id: string;
  readonly name: string;
  readonly kind: Kind;
  container: string | null;
  /** Set down, itself or with its container. */
  down: boolean;
  equipped: boolean;
  /** Whether it has more than one unit, which shows that the host counts such things. */
  readonly plural: boolean;
  /** The id of the stack that it was split from, or its own. */
  readonly origin: string;
  /** Null for what joins nothing. A function, as few are ever asked and the answer is costly. */
  mergeKey(): string | null;
  wearing(): Wearing | null;
}

/** One actor's things in the course of planning. */
export class Shelf extends Draft {
  readonly places: ReadonlyMap<string, PlacedThing>;
  readonly stacks = new Map<string, Stack>();
  /** By a thing's id, the units that have left it. */
  readonly taken = new Map<string, number>();
  /** The ids of whole stacks that the move keeps with their owner, even if their container goes. */
  readonly staying = new Set<string>();
  /** The containers that something has gone into or out of. */
  readonly #opened = new Set<string | null>();

  constructor(actor: string, holding: Holding, layout: Layout) {
    super(actor, holding, layout);
    this.places = new Map(nest(holding.things).places.map((place) => [place.thing.id, place]));
    for (const place of this.places.values()) {
      const { thing, parent } = place;
      const { id, name, kind, equipped, units, purse } = thing;
      if (purse) continue;
      this.stacks.set(id, {
        id,
        name,
        kind,
        equipped,
        container: parent?.thing.id ?? null,
        down: isSetDown(place),
        plural: units > 1,
        origin: String(this.mark(id, "splitFrom") ?? id),
        mergeKey: () => holding.mergeKeyOf(thing),
        wearing: () => holding.wearingOf(id),
      });
    }
  }

  mark(id: string, key: string): unknown {
    return this.get(id, markPath(key));
  }

  /** At any depth, each after its own container. */
  contentsOf(id: string): Stack[] {
    const inside = new Map<string | null, Stack[]>();
    for (const stack of this.stacks.values()) {
      if (!inside.get(stack.container)?.push(stack)) inside.set(stack.container, [stack]);
    }
    const contents = [...(inside.get(id) ?? [])];
    for (const stack of contents) contents.push(...(inside.get(stack.id) ?? []));
    return contents;
  }

  put(stack: Stack, container: string | null): void {
    this.#opened.add(stack.container).add(container).add(stack.id);
    stack.container = container;
    this.stacks.set(stack.id, stack);
    this.set(stack, this.layout.container, container ?? this.layout.loose);
  }

  /** A mapped system may keep the state as a number. */
  #setEquipped(stack: Stack, equipped: boolean, stored?: unknown): void {
    const path = this.layout.equipped;
    if (!path || stack.equipped === equipped) return;
    this.set(stack, path, stored ?? (typeof this.get(stack.id, path) === "number" ? Number(equipped) : equipped));
    stack.equipped = equipped;
  }

  equip(stack: Stack, stored?: unknown): void {
    this.#setEquipped(stack, true, stored);
  }

  unequip(stack: Stack): void {
    this.#setEquipped(stack, false);
  }

  clearMarks(stack: Stack, keys: readonly string[]): void {
    for (const key of keys) this.set(stack, markPath(key), undefined);
  }

  remove({ id, name, container }: Stack): void {
    this.#opened.add(container);
    this.stacks.delete(id);
    this.delete(id, name);
  }

  /** Brings the host's own lists of contents into step. */
  listContents(): void {
    const { contents } = this.layout;
    for (const id of this.#opened) {
      const container = id && this.stacks.get(id);
      if (!contents || !container || !Array.isArray(this.get(id, contents))) continue;
      const inside = [...this.stacks.values()].flatMap((stack) => (stack.container === id ? stack.id : []));
      this.set(container, contents, inside);
    }
  }
}
