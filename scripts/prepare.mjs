// npm runs this to pack the package or to install it from git. It also runs it before each
// `npx pathloom` in the checkout, and npm 10 for `npm pack --ignore-scripts`: those two can do
// with the build that is already there.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const { npm_command, npm_config_ignore_scripts } = process.env;
const isIncidental = npm_command === "exec" || npm_config_ignore_scripts === "true";

if (!isIncidental || !existsSync("dist/cli/main.js")) {
  process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1;
}
