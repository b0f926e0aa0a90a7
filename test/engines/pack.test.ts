// A pack in one file, in each engine that reads one. C# has its own test of `Levels.ReadAll`.
import { beforeAll, expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";
import { runProgram } from "./programs.ts";

const TITLE = ']] "春" \\ end) --';

/** Written as one function, its tables would pass LuaJIT's limit of 65,536 constants. */
function packOf(levels, format) {
  const data = { number: { from: 1, to: levels }, title: TITLE };
  const stages = [{ name: "a", levels, board: { rows: 4, cols: 6 }, data }];
  const input = JSON.stringify({ seed: "s", stages });
  return pathloom(`pack - --format ${format} --jobs 1`, { input }).stdout;
}

let lua: string;
beforeAll(() => {
  lua = packOf(5000, "lua");
});

test.each(["lua5.1", "lua5.4", "luajit"])("%s loads 5,000 levels from one file", (program) => {
  const script = `local levels = dofile("levels.lua")
    for at, level in ipairs(levels) do assert(level.data.number == at and #level.solution == 12) end
    io.write(#levels, levels[#levels].data.title)`;
  const cwd = scratchFolder([{ name: "levels.lua", data: lua }]);
  expect(runProgram(program, ["-e", script], { cwd }).stdout).toBe(`5000${TITLE}`);
});

test("Godot reads a pack of JSON", () => {
  const script = `extends SceneTree
func _init():
\tvar levels = JSON.parse_string(FileAccess.get_file_as_string("res://levels.json"))
\tprint(levels.size(), " ", int(levels[2].data.number), " ", levels[2].data.title)
\tquit()
`;
  const cwd = scratchFolder([
    { name: "project.godot", data: "" },
    { name: "read.gd", data: script },
    { name: "levels.json", data: packOf(3, "json") },
  ]);
  const { stdout } = runProgram("godot4", ["--headless", "--script", "read.gd"], { cwd });
  expect(stdout).toContain(`3 3 ${TITLE}\n`);
});
