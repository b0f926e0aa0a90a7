/** Each engine's runtime: where it comes from, where it goes in a game, and what cannot load it. */
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { invalid } from "../speech.ts";

export const ENGINE_NAMES = ["lua", "godot", "godot3", "unity"] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export interface Engine {
  /** Its folder, within `runtimes/`. */
  source: string;
  /** Its scripts, if they go among the game's own. Otherwise the whole folder is the runtime. */
  scripts?: readonly string[];
  placeIn(game: string): string;
  refuseIfTooOld?(game: string): void;
}

const UNITY_PACKAGE = "com.pathloom.levels";

export const ENGINES: Record<EngineName, Engine> = {
  lua: { source: ".", scripts: ["pathloom.lua", "pathloom.d.lua"], placeIn: (game) => game },
  godot: {
    source: "godot/addons/pathloom",
    placeIn: (game) => join(game, "addons/pathloom"),
    refuseIfTooOld(game) {
      const version = godotOf(game);
      if (isBefore(version, "4.4")) throw invalid("runtime-needs-godot3", { version });
    },
  },
  godot3: {
    source: ".",
    scripts: ["pathloom.gd"],
    placeIn: (game) => game,
    refuseIfTooOld(game) {
      if (godotOf(game) === "3.0") throw tooOld("Godot", "3.0", "3.2");
    },
  },
  unity: {
    source: "unity",
    placeIn: placeOfPackage,
    refuseIfTooOld(game) {
      const settings = nearest(game, "ProjectSettings/ProjectVersion.txt");
      const version = /^m_EditorVersion: (\d+\.\d+)/m.exec(settings)?.[1];
      if (isBefore(version, "2021.2")) throw tooOld("Unity", version, "2021.2");
    },
  },
};

function tooOld(engine: string, version: string, least: string): Error {
  return invalid("runtime-engine-old", { engine, version, least });
}

/** Empty if there is no such file. */
export function textOf(path: string): string {
  const isFile = fs.statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? fs.readFileSync(path, "utf8").replaceAll("\r\n", "\n") : "";
}

/** A file of the project that a folder is in, however deep. */
function nearest(folder: string, name: string): string {
  const here = resolve(folder);
  if (fs.existsSync(join(here, name))) return textOf(join(here, name));
  return dirname(here) === here ? "" : nearest(dirname(here), name);
}

/** The Godot that last saved a project. Only from 4.0 on does it write its version. */
function godotOf(game: string): string | undefined {
  const project = nearest(game, "project.godot");
  const format = /^config_version=(\d+)/m.exec(project)?.[1];
  if (format === "3" || format === "4") return format === "3" ? "3.0" : "3";
  return /^config\/features=.*?"(\d+\.\d+)"/m.exec(project)?.[1];
}

function isBefore(version: string | undefined, least: string): version is string {
  return version !== undefined && version.localeCompare(least, "en", { numeric: true }) < 0;
}

/** Unity's own place in a project; else the folder itself, unless it is in use for something else. */
function placeOfPackage(game: string): string {
  const isProject = ["Assets", "ProjectSettings"].every((name) => fs.existsSync(join(game, name)));
  if (isProject) return join(game, "Packages", UNITY_PACKAGE);
  const isFree = !fs.existsSync(game) || fs.readdirSync(game).length === 0;
  const isOurs = textOf(join(game, "package.json")).includes(`"name": "${UNITY_PACKAGE}"`);
  return isFree || isOurs ? game : join(game, UNITY_PACKAGE);
}
