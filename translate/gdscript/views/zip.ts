/** Zips the Godot add-on in the Asset Library's layout, so that installing it needs no Node. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { globSync } from "tinyglobby";

const FOLDER = "runtimes/godot";
/** A fixed date, so that the same files give the same bytes. */
const mtime = new Date(2000, 0, 1);

// With the checksums, by which `pathloom runtime` can later update an unzipped copy.
const paths = globSync("addons/**", { cwd: FOLDER, dot: true }).sort();
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`${FOLDER}/${path}`)]));
mkdirSync("dist", { recursive: true });
writeFileSync("dist/pathloom-godot.zip", zipSync(files, { mtime }));
