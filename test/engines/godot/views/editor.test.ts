import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { generateBoard } from "../../../../src/index.ts";
import { scratchFolder } from "../../../scratch.ts";
import { GODOT_4, runGodot, scriptText } from "../engines.ts";
import { NO_V_SYNC, ON_SCREEN } from "./project.ts";

const DEMO = "addons/pathloom/demo/demo.tscn";
const USER = '[plugin]\nname="User"\ndescription=""\nauthor=""\nversion=""\nscript="user.gd"\n';

test("with no plugin switched on, the editor offers the zip's nodes, and previews what the inspector sets", () => {
  const zipped = Object.entries(unzipSync(readFileSync("dist/pathloom-godot.zip")));
  const folder = scratchFolder([
    ...zipped.map(([name, data]) => ({ name, data })),
    { name: "addons/user/plugin.cfg", data: USER },
    { name: "addons/user/user.gd", data: scriptText("views/editor.gd") },
  ]);
  const settings = `${GODOT_4.settings}[editor_plugins]\nenabled=PackedStringArray("res://addons/user/plugin.cfg")\n`;
  writeFileSync(join(folder, "project.godot"), settings);

  const { lines } = runGodot(ON_SCREEN, folder, ["--editor", `res://${DEMO}`], NO_V_SYNC);
  const seen = lines.filter((line) => line.startsWith("see: ")).map((line) => line.slice(5));
  expect(seen).toEqual([
    "7 rows, boss",
    "PathloomBoardView, PathloomMapView, PathloomView",
    "the new seed is the option's: true",
    seen[3],
    "warnings: 0",
  ]);
  expect(() => generateBoard({ rows: 7, cols: 9, walls: 4, ice: 6, stacks: 4 })).toThrow(seen[3]);

  const saved = readFileSync(join(folder, DEMO), "utf8");
  expect(saved).toMatch(/^seed = "\w+"\nrows = 7\ncols = 8$/m);
  expect(saved).toContain('orientation = "right"');
  // Neither an option that was reverted or never set, nor any of the preview.
  expect(saved).not.toMatch(/^(gravity|difficulty|fill|floors|new_seed_button|level) =/m);
  expect(saved.match(/^\[node /gm)).toHaveLength(11);
  expect(saved.slice(0, 2000)).toContain("npm run runtimes");
});

test("the command can update what was unzipped, and leaves no demo of a node that is gone", () => {
  const zipped = Object.entries(unzipSync(readFileSync("dist/pathloom-godot.zip")));
  const folder = scratchFolder(zipped.map(([name, data]) => ({ name, data })));
  const command = ["dist/cli/main.js", "runtime", "godot", "--only", "board", "--out", folder];
  execFileSync(process.execPath, command, { stdio: "pipe" });
  expect(existsSync(join(folder, DEMO))).toBe(false);
});
