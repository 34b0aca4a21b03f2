/** Gives each type of a template a data model, which rounds the numbers at these paths and keeps each to its least. */
export function modelsFor({ foundry }, types, leastByPath) {
  const { NumberField } = foundry.data.fields;
  const fields = Object.entries(leastByPath).map(([path, min]) => [path, new NumberField({ integer: true, min })]);
  const modelOf = (defaults) =>
    class extends foundry.abstract.TypeDataModel {
      static defaults = defaults;
      static fields = Object.fromEntries(fields);
    };
  return Object.fromEntries(Object.entries(types).map(([type, defaults]) => [type, modelOf(defaults)]));
}
