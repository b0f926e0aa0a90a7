// Installs the locked dependencies unless they are already there, so that `npm start` and
// `npm test` work in a fresh clone. It runs before anything is installed: use only Node itself.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const root = new URL("..", import.meta.url);
const modified = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", {
    cwd: root,
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
