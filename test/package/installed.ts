import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The paths of the files that `npm pack` would publish. */
export function packedFiles() {
  const report = execSync("npm pack --dry-run --json --ignore-scripts", {
    encoding: "utf8",
    stdio: "pipe",
  });
  return JSON.parse(report.slice(report.search(/^\[$/m)))[0].files.map(({ path }) => path);
}

/** Lays the package out in a project as an install would, with its declared dependencies alone. */
export function installInto(project) {
  const modules = join(project, "node_modules");
  for (const file of packedFiles()) cpSync(file, join(modules, "pathloom", file));
  for (const name of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(modules, name), "junction");
  }
}
