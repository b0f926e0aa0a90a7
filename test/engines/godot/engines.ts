/** Runs scripts in Godot 3 and 4, each with the runtime that is meant for it. */
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Program, runProgram } from "../programs.ts";

export interface Engine {
  name: string;
  program: Program;
  flags: string[];
  /** What a game copies, and where to. */
  runtime: { from: string; to: string };
  /** The script that a game loads. */
  entry: string;
  settings: string;
}

const SINGLE_FILE = { from: "runtimes/pathloom.gd", to: "pathloom.gd" };

export const GODOT_4: Engine = {
  name: "Godot 4",
  program: "godot4",
  flags: ["--headless"],
  runtime: { from: "runtimes/godot/addons", to: "addons" },
  entry: "res://addons/pathloom/pathloom.gd",
  settings: "config_version=5\n",
};

export const GODOT_3: Engine = {
  name: "Godot 3",
  program: "godot3-server",
  flags: [],
  runtime: SINGLE_FILE,
  entry: "res://pathloom.gd",
  settings: "config_version=4\n",
};

export const SINGLE_FILE_IN_4: Engine = {
  ...GODOT_4,
  name: "Single file in 4",
  runtime: SINGLE_FILE,
  entry: GODOT_3.entry,
};

export const ENGINES = [GODOT_4, GODOT_3, SINGLE_FILE_IN_4];

/** The text of one of the scripts beside this file. */
export function scriptText(name: string): string {
  return readFileSync(new URL(name, import.meta.url), "utf8");
}

/** Makes a project of the runtime and some files, in which `PATHLOOM` is the runtime's path. */
export function makeProject(engine: Engine, folder: string, files: Record<string, string>): void {
  cpSync(engine.runtime.from, join(folder, engine.runtime.to), { recursive: true });
  for (const [name, text] of Object.entries({ "project.godot": engine.settings, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text.replaceAll("(PATHLOOM)", `("${engine.entry}")`));
  }
}

/** Godot's settings and caches go in the project's folder, and not among the user's own. */
export function environmentFor(folder: string): Record<string, string> {
  const home = join(folder, ".home");
  return { LANG: "en_US.UTF-8", XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
}

/** The lines that Godot prints after its banner. It goes on after most errors, so its log is read. */
export function runGodot(engine: Engine, folder: string, args: string[], expected?: RegExp) {
  const { stdout, stderr } = runProgram(
    engine.program,
    [...engine.flags, "--path", folder, ...args],
    {
      env: environmentFor(folder),
    },
  );
  const complaints = `${stdout}\n${stderr}`
    .split("\n")
    .filter((line) => /ERROR|WARNING/.test(line) && !/locale/.test(line) && !expected?.test(line));
  if (complaints.length > 0) throw new Error(`${engine.name} complained:\n${stderr}${stdout}`);
  const lines = stdout.split("\n").filter((line) => !/^(Godot Engine|\s*$)/.test(line));
  return { lines, log: stderr };
}

/** Project settings under which every warning that Godot 4 has is an error, in add-ons too. */
export function strictSettings(folder: string): string {
  makeProject(GODOT_4, folder, { "warnings.gd": scriptText("list-warnings.gd") });
  const warnings = runGodot(GODOT_4, folder, ["-s", "warnings.gd"]).lines;
  if (!warnings.includes("gdscript/warnings/unused_variable")) throw new Error("No warning found.");
  return [
    `${GODOT_4.settings}[debug]`,
    "gdscript/warnings/exclude_addons=false",
    'gdscript/warnings/directory_rules={"res://addons": 1}',
    ...warnings.map((name) => `${name}=2`),
    "",
  ].join("\n");
}

export function scriptsUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".gd"),
  );
}
