import { cpSync, existsSync, realpathSync, statSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { readBuild, removeEarlierBuild } from "./built-module";
import { CommandError, runCommand } from "./command";

const USAGE = "Name Foundry's user data folder: npm run deploy -- DIR [--copy] [--module BUILT]";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** People call three folders "the data folder": the user data folder, its Data, and the modules folder in that. */
function modulesFolder(typed: string): string {
  // npm runs a script in the project's folder, wherever the command was typed.
  const given = resolve(process.env.INIT_CWD ?? ".", typed.replace(/^~(?=$|[/\\])/, homedir()));
  if (!isFolder(given)) throw new CommandError(`There is no folder ${given}.`);
  const candidates = [join(given, "Data"), given, dirname(given)];
  const data = candidates.find((folder) =>
    ["modules", "systems", "worlds"].every((name) => isFolder(join(folder, name))),
  );
  if (!data) {
    throw new CommandError(
      `${given} is not a Foundry data folder: it has no Data/modules, Data/systems and Data/worlds.`,
    );
  }
  return realpathSync(join(data, "modules"));
}

await runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { copy: { type: "boolean" }, module: { type: "string", default: "dist" } },
  });
  const [folder, ...more] = positionals;
  if (!folder || more.length) throw new CommandError(`${USAGE}\nPut quotes around a path that has spaces.`);
  const target = join(modulesFolder(folder), "burthen");
  readBuild(values.module);
  const built = realpathSync(values.module);
  if (join(built, "/").startsWith(join(target, "/"))) throw new CommandError(`The build is already at ${built}.`);

  removeEarlierBuild(target);
  if (values.copy) cpSync(built, target, { recursive: true });
  // Windows allows a junction without special rights. Elsewhere the type is ignored.
  else symlinkSync(built, target, "junction");
  console.log(`${values.copy ? "Copied the build to" : "Linked the build at"} ${target}. Restart Foundry to see it.`);
});
