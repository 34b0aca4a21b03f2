// dnd5e 6.x. No release was read: adapters.md says what each part rests on. Its sheets are those of 5.3.
import { modelOf } from "../dnd5e/index.js";
import { SIXTH } from "./edition.js";

const model = { ...modelOf(SIXTH), version: "6.0.6", generations: [14] };

export const { build } = model;
export default model;
