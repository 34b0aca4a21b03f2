import * as v from "valibot";
import { Refusal } from "../../foundry/notify";
import { MAPPING, type Mapping, mappingFormat } from "./mapping";

const ENVELOPE = v.object({ burthen: v.literal("mapping") });
const FILE = v.object({ system: v.string(), mapping: v.strictObject(MAPPING.entries) });
const LONGEST_QUOTE = 40;

export const mappingFile = (mapping: Mapping): object => ({
  burthen: "mapping",
  format: mappingFormat.version,
  system: game.system.id,
  mapping,
});

/** The mapping in the parsed contents of a file. Anything amiss is refused by name. */
export function mappingIn(contents: unknown, file: string): Mapping {
  if (!v.is(ENVELOPE, contents)) throw new Refusal("mapping.file.notMapping", { file });
  if (mappingFormat.isNewer(contents)) throw new Refusal("mapping.file.newer", { file });
  const result = v.safeParse(FILE, contents);
  if (!result.success) {
    const [{ path = [], expected, input }] = result.issues;
    const [top, field] = path.map(({ key }) => String(key).slice(0, LONGEST_QUOTE));
    if (top !== "mapping" || field === undefined) throw new Refusal("mapping.file.notMapping", { file });
    if (expected === "never") throw new Refusal("mapping.file.unknownKey", { file, key: field });
    const value = JSON.stringify(input).slice(0, LONGEST_QUOTE);
    throw new Refusal("mapping.file.badValue", { file, key: field, value });
  }
  const { system, mapping } = result.output;
  if (system.trim() !== game.system.id) {
    throw new Refusal("mapping.file.otherSystem", {
      file,
      theirs: system.slice(0, LONGEST_QUOTE),
      ours: game.system.id,
    });
  }
  return mapping;
}
