import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateBoard } from "../../../src/index.ts";
import { scratchFolder } from "../../scratch.ts";
import { GODOT_4, makeProject, runGodot, scriptText } from "./engines.ts";

const { cells } = generateBoard({
  generator: 2,
  seed: "example",
  rows: 6,
  cols: 8,
  kinds: 18,
  gravity: "down",
});
const PLAYED = [
  "seed: example",
  `cells: ${JSON.stringify(cells)}`,
  "Board: playing | Room: none yet",
  expect.stringMatching(/^Board: dead end, /),
  "Board: playing | Room: none yet",
  "Board: won | Room: boss",
  "new seed: true",
  "Board: playing | Room: none yet",
];

/** What the editor writes for a new preset, less the options that have defaults. */
const PRESET = `[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="x86_64"
`;

function copyExample() {
  const folder = scratchFolder();
  makeProject(GODOT_4, folder, { "drive.gd": scriptText("drive-example.gd") });
  const filter = (path) => !/(addons|\.godot)$/.test(path) || path.endsWith("project.godot");
  cpSync("examples/godot", folder, { recursive: true, filter });
  return folder;
}

test("clicks meet a dead end, undo it, win by hints and walk the map", () => {
  expect(runGodot(GODOT_4, copyExample(), ["-s", "drive.gd"]).lines).toEqual(PLAYED);
});

test("so they do in an exported pack, away from the project", () => {
  const project = copyExample();
  const elsewhere = join(scratchFolder(), "game");
  const pack = join(elsewhere, "game.pck");
  mkdirSync(elsewhere);
  writeFileSync(join(project, "export_presets.cfg"), PRESET);
  runGodot(GODOT_4, project, ["--export-pack", "Linux", pack]);
  const played = runGodot(GODOT_4, elsewhere, ["--main-pack", pack, "-s", "res://drive.gd"]);
  expect(played.lines).toEqual(PLAYED);
});
