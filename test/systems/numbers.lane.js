import { writeFileSync } from "node:fs";
import { expect, inject, it } from "vitest";
import { TABLES } from "../hosts/contract/play.js";
import { readJson } from "./installed.js";
import { measure, recordOf } from "./numbers.js";

const NEWEST = TABLES.filter(({ core, model }) => core === model.generations.at(-1));

it.each(NEWEST)("$title gives the numbers that are recorded for its model", async (table) => {
  const { id, version } = table.model;
  const numbers = await measure(table);
  if (inject("record")) writeFileSync(recordOf(id), `${JSON.stringify({ version, numbers }, null, 2)}\n`);
  expect(numbers).toEqual(readJson(recordOf(id)).numbers);
});
