// How long Godot 4 takes to load the add-on and make a first level, against another build's add-on.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GODOT_4, makeProject, runGodot } from "../test/engines/godot/engines.ts";
import { quantile, rounded, seeds } from "./figures.ts";

const TURNS = 9;
const ROWS: Record<string, [call: string, target?: number]> = {
  "load and first map": ["generate_map", 0.4],
  "load and first board": ["generate_board"],
};

const scriptFor = (call: string): string => `extends SceneTree
func _init():
	var started = Time.get_ticks_usec()
	load(PATHLOOM).${call}({"seed": 1, "generator": 2})
	print((Time.get_ticks_usec() - started) / 1000.0)
	quit()
`;

function startMs(build: string, call: string): number {
  const folder = mkdtempSync(join(tmpdir(), "pathloom-bench-"));
  const runtime = { ...GODOT_4.runtime, from: join(build, GODOT_4.runtime.from) };
  makeProject({ ...GODOT_4, runtime }, folder, { "main.gd": scriptFor(call) });
  const [ms] = runGodot(GODOT_4, folder, ["-s", "main.gd"]).lines;
  rmSync(folder, { recursive: true });
  return Number(ms);
}

export function measureGodotStart(filter: RegExp, other?: string): void {
  const chosen = Object.entries(ROWS).filter(([work]) => filter.test(`Godot 4 ${work}`));
  const rows = chosen.map(([work, [call, target]]) => {
    const turns = seeds(TURNS).map(() => [startMs(".", call), other ? startMs(other, call) : 0]);
    const ms = rounded(
      quantile(
        turns.map(([own]) => own),
        0.5,
      ),
    );
    const ratio = rounded(
      quantile(
        turns.map(([own, theirs]) => own / theirs),
        0.5,
      ),
    );
    return { work, "median ms": ms, ...(other && { "times the other": ratio, target }) };
  });
  if (rows.length > 0) console.table(rows);
}
