import { flagPath, flagsOf } from "../foundry/data";
import { type Definition, type Format, format, type Reading, type Stored } from "./record";

/** A document, or what it stores. */
type Holder = object | null | undefined;

/** A record that is one of the module's flags on a document. */
export interface Flag<Value> extends Pick<Format<Value>, "stamp"> {
  readonly path: string;
  /** As it is stored, whether or not it can be read. */
  raw(holder: Holder): unknown;
  isNewer(holder: Holder): boolean;
  /** With neither a value nor a fault, there is no such flag. */
  read(holder: Holder): Reading<Value | null>;
  /** Null if there is none, or it cannot be read. */
  get(holder: Holder): Value | null;
  /** The part of an update that stores the value. Foundry merges, so a key that is left out stays. */
  change(value: Value): Stored;
}

export function storedFlag<Value extends object>(definition: Definition<Value> & { key: string }): Flag<Value> {
  const { read: parse, isNewer, stamp } = format(definition);
  const path = flagPath(definition.key);
  const raw = (holder: Holder): unknown =>
    flagsOf(holder && "_source" in holder ? Object(holder._source) : holder)[definition.key] ?? null;

  function read(holder: Holder): Reading<Value | null> {
    const stored = raw(holder);
    return stored === null ? { value: null, fault: null } : parse(stored);
  }

  return {
    path,
    stamp,
    raw,
    read,
    isNewer: (holder) => isNewer(raw(holder)),
    get: (holder) => read(holder).value,
    change: (value) => ({ [path]: stamp(value) }),
  };
}
