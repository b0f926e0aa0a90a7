import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

/** Runs the built command to its end. `args` is a list, or text to split at spaces. */
export function pathloom(args, { env, ...options } = {}) {
  const words = Array.isArray(args) ? args : args.split(" ");
  const environment = { ...process.env, NO_COLOR: "", FORCE_COLOR: "", LC_ALL: "C", ...env };
  return spawnSync(process.execPath, [MAIN, ...words], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: environment,
    ...options,
  });
}

export function startPathloom(args, options) {
  return spawn(process.execPath, [MAIN, ...args.split(" ")], options);
}
