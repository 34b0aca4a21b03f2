/** Listed separately from the adapters, so that only a GM who runs the check downloads these. */
import { host } from ".";
import { basicFantasy } from "./basicfantasyrpg";
import { selfCheck as basicFantasyCheck } from "./basicfantasyrpg/self-check";
import { dcc } from "./dcc";
import { selfCheck as dccCheck } from "./dcc/self-check";
import { dnd5e } from "./dnd5e";
import { selfCheck as dnd5eCheck } from "./dnd5e/self-check";
import { dolmenwood } from "./dolmenwood";
import { selfCheck as dolmenwoodCheck } from "./dolmenwood/self-check";
import { fantasticDepths } from "./fantastic-depths";
import { selfCheck as fantasticDepthsCheck } from "./fantastic-depths/self-check";
import { selfCheck as mappedCheck } from "./mapped/self-check";
import { ose } from "./ose";
import { selfCheck as oseCheck } from "./ose/self-check";
import { shadowdark } from "./shadowdark";
import { selfCheck as shadowdarkCheck } from "./shadowdark/self-check";
import type { SelfCheck } from "./shared/self-check";

const CHECKS = new Map([
  [ose, oseCheck],
  [dnd5e, dnd5eCheck],
  [fantasticDepths, fantasticDepthsCheck],
  [basicFantasy, basicFantasyCheck],
  [dcc, dccCheck],
  [dolmenwood, dolmenwoodCheck],
  [shadowdark, shadowdarkCheck],
]);

export const selfCheck = (): SelfCheck => CHECKS.get(host()) ?? mappedCheck;
