export {};

/** The hooks that Foundry names after the game systems' own window classes. */
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderBasicFantasyRPGActorSheet: (...args: unknown[]) => void;
      renderOseEntityTweaks: (...args: unknown[]) => void;
    }
  }
}
