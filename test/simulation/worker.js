import { parentPort } from "node:worker_threads";
import { simulate } from "./game.js";

const unhandled = [];
process.on("unhandledRejection", (error) => unhandled.push(error));

parentPort.on("message", async ({ seed, aloud }) => {
  const tally = {};
  const lines = [];
  const failure = await simulate(seed, { tally, log: aloud ? (line) => lines.push(line) : undefined }).then(
    () => unhandled.length > 0 && `Seed ${seed}: nothing handled ${unhandled[0].stack}`,
    (error) => (error.kind ? error.message : `${error.message}\n${error.stack}`),
  );
  unhandled.length = 0;
  parentPort.postMessage({ tally, lines, failure });
});
