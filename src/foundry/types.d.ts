import type { Tier } from "../rules/penalties";

type OwnFlags = { burthen: Record<string, unknown> };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  /** Anyone may have written a flag, so each is read through its schema in `src/storage`. */
  interface FlagConfig {
    ActiveEffect: OwnFlags;
    Actor: OwnFlags;
    ChatMessage: OwnFlags;
    Combat: OwnFlags;
    Scene: OwnFlags;
  }

  namespace Hooks {
    interface HookConfig {
      "burthen.ready": (api: object) => void;
      "burthen.register": (registry: object) => void;
      "burthen.tierChanged": (actor: Actor.Implementation, tier: Tier, previous: Tier) => void;
    }
  }
}
