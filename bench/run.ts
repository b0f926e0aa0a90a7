// npm run bench -- [PART [ROWS]] [--against FOLDER]
//
// ROWS is a regular expression. FOLDER holds another build, such as node_modules/pathloom.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureAdvice } from "./advice.ts";
import { measureBoardQuality } from "./board-quality.ts";
import { measureChangingBoards } from "./changing-boards.ts";
import { measureGodotFrames } from "./godot-frames.ts";
import { measureInterpreters } from "./interpreters.ts";
import { measureLively } from "./lively.ts";
import { measureMapQuality } from "./map-quality.ts";
import { measureRuntimes } from "./runtimes.ts";
import { measureSizes } from "./sizes.ts";
import { measureSliding } from "./sliding.ts";
import { measureSpeed, measureStartUp } from "./speed.ts";

const PARTS: Record<string, (filter: RegExp, other?: string) => void | Promise<void>> = {
  speed: measureSpeed,
  "start-up": measureStartUp,
  runtimes: measureRuntimes,
  sizes: measureSizes,
  interpreters: measureInterpreters,
  "godot-frames": measureGodotFrames,
  advice: measureAdvice,
  "changing-boards": measureChangingBoards,
  "board-quality": measureBoardQuality,
  sliding: measureSliding,
  lively: measureLively,
  "map-quality": measureMapQuality,
};

const { values, positionals } = parseArgs({
  options: { against: { type: "string" } },
  allowPositionals: true,
});
const [part = "speed", rows = ""] = positionals;
if (!Object.hasOwn(PARTS, part)) {
  throw new Error(`There is no part "${part}": choose from ${Object.keys(PARTS).join(", ")}`);
}
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
await PARTS[part](new RegExp(rows, "i"), values.against);
