// npm run bench                  speed, start-up and growth
// npm run bench -- speed solve   only the speed cases whose name holds "solve"
// npm run bench -- quality       win rates, verdicts and misses over many seeds (slow)
// npm run bench -- range         the ends of difficulty under every gravity and fill
import { cpus } from "node:os";
import { measureGrowth } from "./growth.ts";
import { reportQuality, reportRange } from "./quality.ts";
import { measureSpeed, measureStartUp } from "./speed.ts";

const [part, filter = ""] = process.argv.slice(2);
const PARTS = {
  speed: () => console.table(measureSpeed(filter)),
  "start-up": () => console.table(measureStartUp()),
  growth: () => console.table(measureGrowth()),
  quality: reportQuality,
  range: reportRange,
};

if (part !== undefined && !Object.hasOwn(PARTS, part)) {
  throw new Error(`There is no part "${part}": choose from ${Object.keys(PARTS).join(", ")}`);
}
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of part === undefined ? ["speed", "start-up", "growth"] : [part]) PARTS[name]();
