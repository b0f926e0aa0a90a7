// The longest frame while Godot's views load the runtime and make their levels. Each run is a new
// process with no screen, so it times all that the main thread does but the graphics driver's part.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GODOT_4, makeProject, runGodot } from "../test/engines/godot/engines.ts";
import { quantile, rounded } from "./figures.ts";

const SEEDS = 9;
const TARGET_MS = 33;
const ROWS: Record<string, string[]> = {
  "tuned 8 × 18 board": ["board"],
  "8 × 18 board with obstacles": ["obstacles"],
  "lively map": ["map"],
  "both at once": ["board", "map"],
};

/** On a busy machine, Godot's threaded loader now and then leaks an object, even for an empty script. */
const LOADER_LEAK = /ObjectDB instances leaked/;

/** In microseconds. */
type Times = Record<"longest" | "shuffle" | "rescue" | "scripts" | "level", number>;

function measureRow(folder: string, row: string): object {
  const runs = Array.from({ length: SEEDS }, (_, seed): Times => {
    const args = ["-s", "frames.gd", "--", `${seed}`, ...ROWS[row]];
    return JSON.parse(runGodot(GODOT_4, folder, args, LOADER_LEAK).lines[0]);
  });
  const ms = (time: keyof Times, share: number): number =>
    rounded(
      quantile(
        runs.map((run) => run[time] / 1000),
        share,
      ),
    );
  return {
    work: row,
    "longest frame ms, median": ms("longest", 0.5),
    "longest frame ms, worst": ms("longest", 1),
    "in a shuffle ms, worst": ms("shuffle", 1),
    "in a rescue ms, worst": ms("rescue", 1),
    met: Math.max(ms("longest", 1), ms("shuffle", 1), ms("rescue", 1)) < TARGET_MS,
    "nodes' scripts ms": ms("scripts", 0.5),
    "runtime and level ms": ms("level", 0.5),
  };
}

export function measureGodotFrames(filter: RegExp): void {
  const folder = mkdtempSync(join(tmpdir(), "pathloom-frames-"));
  try {
    makeProject(GODOT_4, folder, {
      // With no screen, Godot would sleep for 7 ms of each frame.
      "project.godot": `${GODOT_4.settings}[application]\nrun/low_processor_mode_sleep_usec=1000\n`,
      "frames.gd": readFileSync(new URL("godot-frames.gd", import.meta.url), "utf8"),
    });
    runGodot(GODOT_4, folder, ["--import"]);
    const rows = Object.keys(ROWS).filter((row) => filter.test(row));
    console.table(rows.map((row) => measureRow(folder, row)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
