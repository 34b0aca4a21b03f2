import { basicFantasy } from "./basicfantasyrpg";
import { dnd5e } from "./dnd5e";
import { fantasticDepths } from "./fantastic-depths";
import type { Host } from "./host";
import { mapped } from "./mapped";
import { ose } from "./ose";

/** By system id. */
const HOSTS: Readonly<Record<string, Host>> = {
  ose,
  "ose-dev": ose,
  dnd5e,
  "fantastic-depths": fantasticDepths,
  basicfantasyrpg: basicFantasy,
};

/** The adapter for this world's game system. */
export const host = (): Host => HOSTS[game.system.id] ?? mapped;

export const isMapped = (): boolean => host() === mapped;

export const needsMapping = (): boolean => host().isUsable?.() === false;
