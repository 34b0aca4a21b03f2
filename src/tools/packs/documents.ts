import { createHash } from "node:crypto";

/** A document as the Foundry CLI takes it: `_key` says where it goes in the pack's database. */
export interface PackDocument {
  readonly _id: string;
  readonly _key: string;
  readonly name: string;
  readonly [field: string]: unknown;
}

/** Worlds and macros keep links to these ids, so neither a seed nor this function may ever change. */
export const documentId = (seed: string): string =>
  createHash("sha256").update(`burthen:${seed}`).digest("hex").slice(0, 16);

/** Without a core version, Foundry takes a document for very old data and migrates it. */
export const stats = (systemId: string | null = null, systemVersion: string | null = null): object => ({
  coreVersion: "13.341",
  systemId,
  systemVersion,
});
