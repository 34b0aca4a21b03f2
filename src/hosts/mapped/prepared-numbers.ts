import { valueAt } from "../../foundry/data";
import type { PreparedNumber } from "../host";
import { preparedNumber } from "../prepared-numbers";
import { numberIn } from "./effect-access";
import { mappingSetting, pathsOf } from "./mapping";
import { preparedWalk } from "./movement";
import { MODIFIERS, type Modifier, signOf } from "./penalties";

export function preparedNumbers(actor: Actor.Implementation): PreparedNumber[] {
  const mapping = mappingSetting.get();
  const speed = (path: string): PreparedNumber => ({
    aspect: "speed",
    path,
    value: preparedWalk(actor, mapping, path),
  });
  const run = (path: string): PreparedNumber => ({ aspect: "run", path, value: numberIn(valueAt(actor, path), "run") });
  const modifiers = (field: Modifier) =>
    mapping[field].map((path) => preparedNumber(actor, field, path, signOf(mapping, field)));
  return [
    ...pathsOf(mapping, "speed").map(speed),
    ...pathsOf(mapping, "run").map(run),
    ...(Object.keys(MODIFIERS) as Modifier[]).flatMap(modifiers),
  ];
}
