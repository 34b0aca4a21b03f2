// npm run bench:trips: counts round trips. The method is in docs/contributing/performance.md.
import { PRESSES } from "./round-trips.js";

for (const system of ["ose", "dnd5e"]) {
  console.log(`Round trips on ${system}`);
  for (const [press, [target, count]] of Object.entries(PRESSES)) {
    const trips = await count(system);
    const verdict = target === null ? "" : ` (target ${target}: ${trips <= target ? "met" : "MISSED"})`;
    console.log(`  ${press}: ${trips}${verdict}`);
  }
}
