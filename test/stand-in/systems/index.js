import basicfantasyrpg from "./basicfantasyrpg/index.js";
import dcc from "./dcc/index.js";
import dnd5e from "./dnd5e/index.js";
import dnd5e6 from "./dnd5e-6/index.js";
import dolmenwood from "./dolmenwood/index.js";
import fantasticDepths from "./fantastic-depths/index.js";
import ose from "./ose/index.js";
import shadowdark from "./shadowdark/index.js";
import unknown from "./unknown/index.js";
import worldbuilding from "./worldbuilding/index.js";

export const SYSTEMS = {
  ose,
  dnd5e,
  "dnd5e-6": dnd5e6,
  "fantastic-depths": fantasticDepths,
  basicfantasyrpg,
  dcc,
  dolmenwood,
  shadowdark,
  worldbuilding,
  unknown,
};
