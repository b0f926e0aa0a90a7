import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planPack } from "../../../src/index.ts";
import { scratchFolder } from "../../scratch.ts";
import { findProgram } from "../programs.ts";
import { GODOT_4, makeProject, runGodot, scriptText } from "./engines.ts";
import { NO_V_SYNC, ON_SCREEN } from "./views/project.ts";

const CAMPAIGN = JSON.parse(readFileSync("examples/godot/campaign.json", "utf8"));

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

test("real clicks and keys play three acts: from the project, and on from its save in an exported pack", () => {
  findProgram("xdotool");
  const project = scratchFolder();
  makeProject(GODOT_4, project, { "drive.gd": scriptText("drive-example.gd") });
  const filter = (path) => !/\/(addons|\.godot)$/.test(path);
  cpSync("examples/godot", project, { recursive: true, filter });
  writeFileSync(join(project, "export_presets.cfg"), PRESET);
  const elsewhere = join(scratchFolder(), "game");
  const pack = join(elsewhere, "game.pck");
  mkdirSync(elsewhere);
  runGodot(GODOT_4, project, ["--export-pack", "Linux", pack]);
  const play = (folder, part, ...args) => {
    const flags = [...args, "--resolution", "252x384", "-s", "res://drive.gd", "--", part];
    const { lines } = runGodot(ON_SCREEN, folder, flags, NO_V_SYNC);
    return lines.filter((line) => !line.startsWith("OpenGL"));
  };

  const [left] = play(project, "first");
  const { seed, purse, map, board } = JSON.parse(left);
  const levels = planPack(CAMPAIGN, { seed });
  expect(purse).toMatch(/^Act 2 .* Hearts 3 /);
  expect(map.map.nodes).toEqual(levels.level(7).nodes);
  expect(board.board.cells).toEqual(levels.level(8).cells);

  cpSync(join(project, ".home"), join(elsewhere, ".home"), { recursive: true });
  const [resumed, ...ending] = play(elsewhere, "rest", "--main-pack", pack);
  expect(JSON.parse(resumed)).toEqual(JSON.parse(left));
  expect(ending).toEqual([expect.stringMatching(/^The Citadel is yours/), "The Old Forest"]);
});
