declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, database: string): Promise<void>;
  export function extractPack(database: string, sourceFolder: string): Promise<void>;
}
