import type { Holding, Layout, Source } from "./snapshot";
import { isSame, type Step } from "./steps";

const isObject = (value: unknown): value is Source => typeof value === "object" && value !== null;

const valueIn = (source: object, path: string): unknown =>
  path.split(".").reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), source);

/** Undefined removes the key. */
export function put(source: Source, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length > 0) {
    if (!isObject(source[key]) && value !== undefined) source[key] = {};
    const inner = source[key];
    if (isObject(inner)) put(inner, rest.join("."), value);
  } else if (value === undefined) delete source[key];
  else source[key] = value;
}

/** An item whose quantity is blank or cannot be read is one. */
export function quantityIn(source: object, path: string | null): number {
  const count = Number((path && valueIn(source, path)) ?? 1);
  return Number.isNaN(count) ? 1 : count;
}

/** What an item or a purse is called in a report. */
export interface Named {
  readonly id: string | null;
  readonly name: string;
}

/** One actor's data as a move will leave it. However often a field is changed, that is one step. */
export class Draft {
  readonly #fields = new Map<string, Step>();
  readonly #made = new Map<string | null, { name: string; source: Source }>();
  readonly #deleted = new Map<string, string>();

  constructor(
    readonly actor: string,
    readonly holding: Holding,
    readonly layout: Layout,
  ) {}

  get(id: string | null, path: string): unknown {
    const made = this.#made.get(id);
    if (made) return valueIn(made.source, path);
    const step = this.#fields.get(`${id} ${path}`);
    return step ? step.after : this.holding.storedAt(id, path);
  }

  set({ id, name }: Named, path: string, after: unknown, counts?: Step["counts"]): void {
    const made = this.#made.get(id);
    if (made) put(made.source, path, after);
    else {
      const before = this.holding.storedAt(id, path);
      this.#fields.set(`${id} ${path}`, { actor: this.actor, id, name, path, before, after, counts });
    }
  }

  /** Null where it cannot be read. */
  count(id: string | null, path: string): number | null {
    if (this.#made.has(id)) return Number(this.get(id, path) ?? 1);
    return this.#fields.get(`${id} ${path}`)?.counts?.[1] ?? this.holding.countAt(id, path);
  }

  add(named: Named, path: string, amount: number): void {
    const after = (this.count(named.id, path) ?? 0) + amount;
    const before = this.#made.has(named.id) ? 0 : this.holding.countAt(named.id, path);
    this.set(named, path, after, [before ?? 0, after]);
  }

  make(id: string, name: string, source: Source): void {
    this.#made.set(id, { name, source: { ...source, _id: id } });
  }

  delete(id: string, name: string): void {
    this.#deleted.set(id, name);
    if (this.layout.quantity) this.#fields.delete(`${id} ${this.layout.quantity}`);
  }

  steps(): Step[] {
    const { actor, holding, layout } = this;
    const whole = { actor, path: null };
    const countOf = (source: Source) => quantityIn(source, layout.quantity);
    const made = [...this.#made].map(
      ([id, { name, source }]): Step => ({ ...whole, id, name, after: source, counts: [0, countOf(source)] }),
    );
    const fields = [...this.#fields.values()].filter(({ id, before, after, counts }) =>
      counts ? counts[0] !== counts[1] : !isSame(before, after) && !this.#deleted.has(id ?? ""),
    );
    const deleted = [...this.#deleted].map(([id, name]): Step => {
      const before = holding.sourceOf(id);
      const count = countOf(before);
      for (const step of fields) if (step.id === id && step.path) put(before, step.path, step.after);
      return { ...whole, id, name, before, counts: [count, 0] };
    });
    return [...made, ...fields, ...deleted];
  }
}
