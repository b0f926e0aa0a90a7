// npm runs this to pack the package or to install it from git, and also before each
// `npx pathloom` in the checkout, which has no need to wait for a build that is already there.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

if (process.env.npm_command !== "exec" || !existsSync("dist/cli/main.js")) {
  process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1;
}
