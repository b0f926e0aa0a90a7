/** Copies a runtime into a game. It replaces and removes only what an earlier copy put there. */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, relative } from "node:path";
import { invalid } from "../speech.ts";
import { openOutlet } from "./outlet.ts";

export const RUNTIME_NAMES = ["lua", "godot", "godot3", "unity"] as const;
export type RuntimeName = (typeof RUNTIME_NAMES)[number];

interface Runtime {
  /** Its file or folder, within `runtimes/`. */
  source: string;
  /** For a folder: a generated file whose presence shows that the folder is a copy of ours. */
  witness?: string;
  placeIn(game: string): string;
}

export interface Copied {
  path: string;
  written: number;
  /** The files of an earlier release that this one no longer has. */
  removed: string[];
}

const UNITY_PACKAGE = "com.pathloom.levels";
const UNITY_WITNESS = "Runtime/Levels.cs";

const RUNTIMES: Record<RuntimeName, Runtime> = {
  lua: { source: "pathloom.lua", placeIn: (game) => join(game, "pathloom.lua") },
  godot: {
    source: "godot/addons/pathloom",
    witness: "pathloom.gd",
    placeIn: (game) => join(game, "addons/pathloom"),
  },
  godot3: { source: "pathloom.gd", placeIn: (game) => join(game, "pathloom.gd") },
  unity: { source: "unity", witness: UNITY_WITNESS, placeIn: placeOfPackage },
};

const SCRIPT = /\.(cs|gd|lua)$/;
const MARK = /^(?=[\s\S]{0,2000}Pathloom)(?=[\s\S]{0,2000}npm run runtimes)/;
/** The Lua and GDScript of release 1.0, which have no mark, and which users were free to edit. */
const RELEASE_1_HASHES = [
  "ffd9026c0e840fea89b5f4fd635f5f963c03c56db429bf233198fc040093bba7",
  "a7d5032bedd67153f902902a6f504df4278cef4ec65416f161bf67b241fdc6ab",
];

/** Unity's own place in a project; else the folder itself, unless it is in use for something else. */
function placeOfPackage(game: string): string {
  const isProject = ["Assets", "ProjectSettings"].every((name) => fs.existsSync(join(game, name)));
  if (isProject) return join(game, "Packages", UNITY_PACKAGE);
  const isFree = !fs.existsSync(game) || fs.readdirSync(game).length === 0;
  return isFree || isOurs(join(game, UNITY_WITNESS)) ? game : join(game, UNITY_PACKAGE);
}

/** Git may have changed the line ends. */
function textOf(path: string): string | undefined {
  const isFile = fs.statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? fs.readFileSync(path, "utf8").replaceAll("\r\n", "\n") : undefined;
}

function isOurs(path: string): boolean {
  const text = textOf(path) ?? "";
  return (
    MARK.test(text) || RELEASE_1_HASHES.includes(createHash("sha256").update(text).digest("hex"))
  );
}

/** A manifest or a licence has no room for the mark, so it is known by its first two lines. */
function opensAlike(one: string, other: string): boolean {
  const openingOf = (path: string): string | undefined => textOf(path)?.split(/\n+/, 2).join("\n");
  return openingOf(one) === openingOf(other);
}

/** The files within a folder, by their paths from it. Links are not followed. */
function filesIn(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
    return filesIn(join(folder, entry.name)).map((name) => join(entry.name, name));
  });
}

/** Scripts that are left over would clash with the new ones. Each engine keeps a file beside them. */
function removeLeftovers(folder: string, current: readonly string[]): string[] {
  const leftovers = filesIn(folder)
    .filter((name) => SCRIPT.test(name) && !current.includes(name))
    .map((name) => join(folder, name))
    .filter((path) => MARK.test(textOf(path) ?? ""));
  for (const path of leftovers) {
    for (const ending of ["", ".meta", ".uid"]) fs.rmSync(path + ending, { force: true });
  }
  return leftovers.map((path) => relative(folder, path));
}

export async function copyRuntime(
  name: RuntimeName,
  runtimes: string,
  game: string,
): Promise<Copied> {
  const { source, witness, placeIn } = RUNTIMES[name];
  const from = join(runtimes, source);
  if (!fs.existsSync(from)) throw invalid("runtime-missing", { path: from });
  const path = placeIn(game);
  const isUpgrade = witness !== undefined && isOurs(join(path, witness));
  // The witness goes first, so that a copy that was cut short is known for ours and can be finished.
  const names = witness === undefined ? [""] : [...new Set([join(witness), ...filesIn(from)])];
  const changed = names.filter((each) => textOf(join(path, each)) !== textOf(join(from, each)));

  // Every place is tried first, so that a refusal leaves no mix of old and new.
  for (const each of changed) {
    const place = join(path, each);
    if (!fs.existsSync(place)) continue;
    const isReplaceable = isOurs(place) || (isUpgrade && opensAlike(place, join(from, each)));
    if (!isReplaceable) throw invalid("runtime-blocked", { path: place });
    fs.accessSync(place, fs.constants.W_OK);
  }
  for (const each of changed) {
    const outlet = openOutlet(join(path, each));
    await outlet.write(fs.readFileSync(join(from, each)));
    await outlet.commit();
  }
  return { path, written: changed.length, removed: isUpgrade ? removeLeftovers(path, names) : [] };
}
