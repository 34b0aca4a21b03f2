import * as v from "valibot";
import { notify, Refusal } from "../foundry/notify";
import { inspectSetting, objectSetting, type Setting } from "../foundry/settings";
import { say } from "../foundry/text";
import { type Phrase, phrase, type TextKey } from "../rules/phrase";
import { type Definition, type Fault, format } from "./record";

/** A record that is a world setting, edited in one of the module's windows. */
export interface StoredSetting<Value> extends Setting<Value> {
  /** Why `get` gives defaults in place of some or all of what is stored. */
  fault(): Fault | null;
}

interface SettingDefinition<Value> extends Definition<Value> {
  readonly key: string;
  /** What the GM knows it as. */
  readonly name: TextKey;
  /** What to tell the GM of a value that the schema lets through. */
  warning?(value: Value): Phrase | null;
}

/** Where a save keeps the damaged data that it replaces, as text. */
const COPY = v.object({ damaged: v.string() });

/**
 * `schema` must accept `{}`. Defaults stand in for each damaged field, or for all of a newer release's data, and the GM
 * is told. Newer data is never saved over.
 */
export function storedSetting<Value extends object>(definition: SettingDefinition<Value>): StoredSetting<Value> {
  const { key, schema } = definition;
  const name = phrase(definition.name);
  const record = format(definition);

  function soundPart(stored: unknown): Value {
    const data = record.migrate(stored) ?? {};
    const damaged = new Set(v.safeParse(schema, data).issues?.map(({ path }) => path?.[0].key));
    const rest = v.safeParse(schema, Object.fromEntries(Object.entries(data).filter(([key]) => !damaged.has(key))));
    return rest.success ? rest.output : v.parse(schema, {});
  }

  const setting = objectSetting(key, (stored) => {
    const { value, fault } = record.read(stored);
    return { stored, fault, value: value ?? soundPart(fault === "newer" ? {} : stored) };
  });

  function tellGM(stored: unknown): void {
    const { value, fault } = record.read(stored);
    const warning = fault ? phrase(`setting.${fault}`, { name }) : definition.warning?.(value);
    if (warning) notify("warn", say(warning), true);
  }

  return {
    register() {
      setting.register();
      inspectSetting(key, tellGM);
    },
    get: () => setting.get().value,
    fault: () => setting.get().fault,
    async set(value) {
      const { stored, fault } = setting.get();
      if (fault === "newer") throw new Refusal("setting.newer", { name });
      const damaged = fault ? JSON.stringify(stored) : v.is(COPY, stored) && stored.damaged;
      await setting.save({ ...record.stamp(value), ...(damaged && { damaged }) });
    },
  };
}
