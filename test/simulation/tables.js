import { twoTracks } from "../harness/own-ruleset.js";
import { HOSTS } from "../hosts/contract/hosts.js";
import { flattenObject } from "../stand-in/objects.js";
import { classicModifier } from "../stand-in/systems/sources.js";

const TELLTALE = 7351;

/** Where a model's builder has put the telltale number. Undefined if it is nowhere but in the items. */
const pathIn = ({ system }) =>
  Object.entries(flattenObject({ system })).find(([, value]) => Number(value) === TELLTALE)?.[0];

const strengthIn = ({ build }) => pathIn(build.character({ str: TELLTALE }));

const d20Modifier = (score) => Math.floor((score - 10) / 2);

/** Every system of the adapters' contract, on each generation that it runs on. Nothing here needs a line for a new one. */
export const TABLES = HOSTS.flatMap(({ model, settings, ownScheme, haste, dex }) =>
  model.generations.map((core) => ({
    model,
    core,
    settings: { ...settings, "burthen.customRuleset": { format: 1, ruleset: twoTracks().ruleset } },
    ownScheme,
    haste,
    title: `${model.id} ${model.version} on ${core}`,
    characterType: model.build.character().type,
    strength: strengthIn(model),
    // Fantastic Depths adds its scores up before effects apply, so only an effect on the total is felt.
    girdle: model.id === "fantastic-depths" ? "system.abilities.str.total" : strengthIn(model),
    con: pathIn(model.build.character({ con: TELLTALE })),
    purse: pathIn(model.build.character({ coins: TELLTALE })),
    quantity: pathIn(model.build.item({ quantity: TELLTALE })),
    margin: dex === d20Modifier(16) ? d20Modifier : classicModifier,
    rests: model.id === "dnd5e",
  })),
);
