import { expect, it } from "vitest";
import { TABLES } from "../hosts/contract/play.js";
import { readJson, SUPPORTED } from "./installed.js";
import { measure, recordOf } from "./numbers.js";

it.each(SUPPORTED)("the model of %s gives the numbers that the system's own code gave", async (id) => {
  const { version, numbers } = readJson(recordOf(id));
  const table = TABLES.findLast(({ model }) => model.id === id && model.version === version);
  expect(table, `a model of version ${version}`).toBeDefined();
  expect(await measure(table)).toEqual(numbers);
});
