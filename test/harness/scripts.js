import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";

/** The paths of a script and of all that is loaded before it runs. `read(path)` gives a script's text. */
export function loadedAtOnce(entry, read) {
  const paths = new Set([entry]);
  for (const path of paths) {
    for (const { source } of parseAst(read(path)).body)
      if (source) paths.add(posix.join(posix.dirname(path), source.value));
  }
  return [...paths];
}

/** The gzipped bytes of script that every player downloads. */
export const downloadedBytes = (read) =>
  loadedAtOnce("burthen.js", read).reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
