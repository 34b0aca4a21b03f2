import { basicFantasy } from "./basicfantasyrpg";
import { dcc } from "./dcc";
import { dnd5e } from "./dnd5e";
import { dolmenwood } from "./dolmenwood";
import { fantasticDepths } from "./fantastic-depths";
import type { Host } from "./host";
import { mapped } from "./mapped";
import { mappingSetting } from "./mapped/mapping";
import { ose } from "./ose";
import { shadowdark } from "./shadowdark";

/** By system id. */
const HOSTS: Readonly<Record<string, Host>> = {
  ose,
  "ose-dev": ose,
  dnd5e,
  "fantastic-depths": fantasticDepths,
  basicfantasyrpg: basicFantasy,
};

/** Release 1.0 played these by a mapping, and a world that has one keeps it. */
const ONCE_MAPPED: Readonly<Record<string, Host>> = {
  dcc,
  dolmenwood,
  shadowdark,
};

const choose = (id: string): Host => HOSTS[id] ?? (mappingSetting.get().strength ? mapped : ONCE_MAPPED[id]) ?? mapped;

let chosen: Host | undefined;

/** The adapter for this world's game system. It holds until a reload, since it wraps the system's methods. */
export function host(): Host {
  chosen ??= choose(game.system.id);
  return chosen;
}

export const hasOutgrownMapping = (): boolean => isMapped() && game.system.id in ONCE_MAPPED;

export const isMapped = (): boolean => host() === mapped;

export const needsMapping = (): boolean => host().isUsable?.() === false;
