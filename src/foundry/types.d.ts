import type { Tier } from "../rules/penalties";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig {
      "burthen.ready": (api: object) => void;
      "burthen.register": (registry: object) => void;
      "burthen.tierChanged": (actor: Actor.Implementation, tier: Tier, previous: Tier) => void;
    }
  }
}
