/** Release 1.0, taken from git history into an ignored folder: the corpus's source and the benchmark's baseline. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const COMMIT = "c460b2a";
const ROOT = fileURLToPath(new URL("..", import.meta.url));
const FOLDER = join(ROOT, "out", "release-1.0");

/** The folder of the release, built by its own configuration the first time that it is asked for. */
export function buildRelease1(): string {
  const stamp = join(FOLDER, "dist", "built");
  if (existsSync(stamp)) return FOLDER;
  mkdirSync(FOLDER, { recursive: true });
  const paths = ["src", "package.json", "tsconfig.json", "tsdown.config.ts"];
  const archive = execFileSync("git", ["archive", COMMIT, ...paths], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  execFileSync("tar", ["-x"], { cwd: FOLDER, input: archive });
  execFileSync(join(ROOT, "node_modules/.bin/tsdown"), { cwd: FOLDER, stdio: "inherit" });
  writeFileSync(stamp, COMMIT);
  return FOLDER;
}

export function importRelease1(entry = "index") {
  return import(pathToFileURL(join(buildRelease1(), "dist/esm", `${entry}.js`)).href);
}
