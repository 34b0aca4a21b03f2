export const MODULE_ID = "burthen";

/** The version of everything that the module stores. Data without one is version 1. */
export const FORMAT = 1;

export const modulePath = (file: string): string => `modules/${MODULE_ID}/${file}`;

export const isNewerFormat = (data: unknown): boolean => Number((data as { format?: unknown })?.format) > FORMAT;

export function publishApi(api: object): void {
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
}

export const versions = (): Record<"foundry" | "system" | "module", string> => ({
  foundry: game.version,
  system: `${game.system.id} ${game.system.version}`,
  module: game.modules.get(MODULE_ID)?.version ?? "",
});
