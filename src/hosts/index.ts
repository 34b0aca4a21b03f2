import { hasStatus } from "../foundry/actors";
import { basicFantasy } from "./basicfantasyrpg";
import { dcc } from "./dcc";
import { dnd5e } from "./dnd5e";
import { dolmenwood } from "./dolmenwood";
import { fantasticDepths } from "./fantastic-depths";
import { mapped } from "./mapped";
import { mappingSetting } from "./mapped/mapping";
import { ose } from "./ose";
import { shadowdark } from "./shadowdark";
import type { Host } from "./shared/host";

/** By system id. */
const HOSTS: Readonly<Record<string, Host>> = {
  ose,
  "ose-dev": ose,
  dnd5e,
  "fantastic-depths": fantasticDepths,
  basicfantasyrpg: basicFantasy,
};

/** Adapters newer than release 1.0. A world that already has a mapping for one of these systems keeps it. */
const HOSTS_UNLESS_MAPPED: Readonly<Record<string, Host>> = {
  dcc,
  dolmenwood,
  shadowdark,
};

const chooseHost = (id: string): Host =>
  HOSTS[id] ?? (mappingSetting.get().strength ? mapped : HOSTS_UNLESS_MAPPED[id]) ?? mapped;

let chosen: Host | undefined;

/** The adapter for this world's game system. It holds until a reload, since it wraps the system's methods. */
export function host(): Host {
  chosen ??= chooseHost(game.system.id);
  return chosen;
}

/** Whether the world uses a mapping although its system now has an adapter. */
export const hasUnusedAdapter = (): boolean => isMapped() && game.system.id in HOSTS_UNLESS_MAPPED;

export const isMapped = (): boolean => host() === mapped;

export const needsMapping = (): boolean => host().isUsable?.() === false;

/** By the status that Foundry puts on the defeated, or by the game system's own sign. */
export const isDead = (actor: Actor.Implementation): boolean =>
  hasStatus(actor, CONFIG.specialStatusEffects.DEFEATED) || (host().isDead?.(actor) ?? false);
