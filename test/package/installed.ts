import { execSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";

/** The paths of the files that `npm pack` would publish. */
export function packedFiles() {
  const report = execSync("npm pack --dry-run --json --ignore-scripts", {
    encoding: "utf8",
    stdio: "pipe",
  });
  return JSON.parse(report.slice(report.search(/^\[$/m)))[0].files.map(({ path }) => path);
}

/** Lays the package out in a project as an install would. It has no dependencies. */
export function installInto(project) {
  const modules = join(project, "node_modules");
  for (const file of packedFiles()) cpSync(file, join(modules, "pathloom", file));
}
