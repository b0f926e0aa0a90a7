// npm run bench                          speed, start-up and growth, each against release 1.0
// npm run bench -- speed solve           only the rows that match "solve", a regular expression
// npm run bench -- release               the speed rows' ratios to release 1.0 alone, which is quicker
// npm run bench -- runtimes "LuaJIT.*map"  the runtimes and `node --jitless` against Node
// npm run bench -- maps                  map generator 2 against generator 1
// npm run bench -- quality [maps]        win rates, verdicts, failures and variety over many seeds (slow)
// npm run bench -- range                 the ends of difficulty under every gravity and fill
// npm run bench -- board-2               board generator 2's times, against its plain boards and generator 1
// npm run bench -- board-2-quality       its effort, traps and obstacles
// npm run bench -- play ["hints.*merge"]  how hints and rescues serve a careless player (slow)
import { cpus } from "node:os";
import { reportBoardQuality, reportBoardSpeed } from "./generator-2.ts";
import { measureGrowth } from "./growth.ts";
import { measureMapSpeed, reportMapQuality } from "./maps.ts";
import { reportPlay } from "./play.ts";
import { reportQuality, reportRange } from "./quality.ts";
import { reportRuntimes } from "./runtimes.ts";
import { measureAgainstRelease, measureSpeed, measureStartUp } from "./speed.ts";

const [part, pattern = ""] = process.argv.slice(2);
const filter = new RegExp(pattern, "i");
const PARTS = {
  speed: async () => console.table(await measureSpeed(filter)),
  release: async () => console.table(await measureAgainstRelease(filter)),
  "start-up": async () => console.table(await measureStartUp()),
  growth: () => console.table(measureGrowth(filter)),
  runtimes: () => reportRuntimes(filter),
  play: () => reportPlay(filter),
  maps: () => console.table(measureMapSpeed()),
  quality: () => {
    if (filter.test("boards")) reportQuality();
    if (filter.test("maps")) reportMapQuality();
  },
  range: reportRange,
  "board-2": reportBoardSpeed,
  "board-2-quality": reportBoardQuality,
};

if (part !== undefined && !Object.hasOwn(PARTS, part)) {
  throw new Error(`There is no part "${part}": choose from ${Object.keys(PARTS).join(", ")}`);
}
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of part === undefined ? ["speed", "start-up", "growth"] : [part])
  await PARTS[name]();
