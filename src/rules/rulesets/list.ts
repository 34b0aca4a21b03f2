/** The built-in rulesets. No other file imports one directly. */
import type { FieldSpec, FieldValues } from "../fields";
import { GEAR_RULES } from "../gear/house-rules";
import type { Rulebook, Ruleset } from "../load/ruleset";
import { BEZ, BEZ_SIX, BX, ITEM_SLOTS, STONE } from "./built-in-tables";
import { ONUS } from "./onus";
import { tableRuleset } from "./table";
import type { Table } from "./table-data";

/** The data of those that are plain tables. */
export const TABLES: readonly Table[] = [ITEM_SLOTS, BEZ, BEZ_SIX, STONE, BX];

/** What a GM's own ruleset starts from, unless the world plays another table. */
export const STARTING_TABLE = ITEM_SLOTS;

/** In the order in which they are offered. */
export const BUILT_IN: readonly Ruleset[] = [
  tableRuleset(BEZ),
  tableRuleset(BEZ_SIX),
  ONUS,
  tableRuleset(STONE),
  tableRuleset(BX),
  tableRuleset(ITEM_SLOTS),
];

/** Not listed here, since the game system's adapter makes it. */
export const GAME_SYSTEM_ID = "gameSystem";

/** The fields of the `houseRules` setting. */
export const HOUSE_RULES: FieldSpec = Object.fromEntries(
  [...BUILT_IN.map(({ options }) => options.fields), GEAR_RULES].flatMap(Object.entries),
);

const NO_HOUSE_RULES: FieldValues = {};

export const rulebookOf = (ruleset: Ruleset, houseRules = NO_HOUSE_RULES): Rulebook => ({
  ruleset,
  rules: ruleset.withHouseRules(houseRules),
});
