/** What every stored record has in common: a version of its own, a schema, and migrations that are run on reading. */
import * as v from "valibot";

export type Stored = Readonly<Record<string, unknown>>;

export interface Definition<Value> {
  /** Of the latest version. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The first turns version 1 into 2, and so on, so adding one raises the version. Each returns a new object. */
  readonly migrations?: readonly ((older: Stored) => Stored)[];
}

/** Why a record cannot be read. It stays stored as it is. */
export type Fault = "damaged" | "newer";

export type Reading<Value> =
  { readonly value: Value; readonly fault: null } | { readonly value: null; readonly fault: Fault };

export interface Format<Value> {
  /** Stored as `format`. Data without one is version 1. */
  readonly version: number;
  isNewer(stored: unknown): boolean;
  /** In the latest version's shape, but not yet checked. Null if it is no object, or a migration fails on it. */
  migrate(stored: unknown): Stored | null;
  read(stored: unknown): Reading<Value>;
  /** The value as it is to be stored. */
  stamp(value: Value): Stored;
}

const OBJECT = v.custom<Stored>((data) => typeof data === "object" && data !== null && !Array.isArray(data));

export const versionOf = (stored: unknown): number => (v.is(OBJECT, stored) && Number(stored.format)) || 1;

/** For a record that is no flag or setting of its own, such as an exported file. */
export function format<Value extends object>({ schema, migrations = [] }: Definition<Value>): Format<Value> {
  const version = migrations.length + 1;
  const isNewer = (stored: unknown): boolean => versionOf(stored) > version;

  function migrate(stored: unknown): Stored | null {
    if (!v.is(OBJECT, stored)) return null;
    const { format: _, ...data } = stored;
    try {
      return migrations.slice(Math.max(0, versionOf(stored) - 1)).reduce<Stored>((older, step) => step(older), data);
    } catch {
      return null;
    }
  }

  function read(stored: unknown): Reading<Value> {
    if (isNewer(stored)) return { value: null, fault: "newer" };
    const result = v.safeParse(schema, migrate(stored));
    return result.success ? { value: result.output, fault: null } : { value: null, fault: "damaged" };
  }

  return { version, isNewer, migrate, read, stamp: (value) => ({ ...value, format: version }) };
}
