import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An error in a command's input. Only its message is printed, with no stack trace. */
export class CommandError extends Error {}

export async function runCommand(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    const badArgument =
      error instanceof TypeError && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof CommandError || badArgument)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export async function withTempFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "burthen-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
