/** A fault in what a command was given. It is shown as its message alone, without a stack. */
export class Refusal extends Error {}

export async function command(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    const badArgument =
      error instanceof TypeError && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof Refusal || badArgument)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
