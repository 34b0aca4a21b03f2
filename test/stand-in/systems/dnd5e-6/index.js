// dnd5e 6.x, from its development branch and from modules written for it. No 6.x release was read, so
// items, rests and sheets are taken to be as in 5.3.
import { modelOf } from "../dnd5e/index.js";
import { SIXTH } from "./edition.js";

const model = { ...modelOf(SIXTH), version: "6.0.6", generations: [14] };

export const { build } = model;
export default model;
