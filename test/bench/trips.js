// npm run bench:trips: counts round trips. The method is in docs/contributing/performance.md.
import { journeyTrips, PRESSES } from "./round-trips.js";

for (const system of ["ose", "dnd5e"]) {
  console.log(`Round trips on ${system}`);
  for (const [press, [target, count]] of Object.entries(PRESSES)) {
    const trips = await count(system);
    const verdict = target === null ? "" : ` (target ${target}: ${trips <= target ? "met" : "MISSED"})`;
    console.log(`  ${press}: ${trips}${verdict}`);
  }
  const [day, month] = [await journeyTrips(system, 1), await journeyTrips(system, 30)];
  console.log(`  A journey for twelve: ${day} for a day, and ${month} for 30 (target ${2 * day})`);
}
