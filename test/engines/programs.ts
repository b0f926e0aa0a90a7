/** Finds and runs the real programs that load our files. A missing one fails the test. */

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CACHE, locate, onPath } from "../installed-programs.ts";

/** Each program, and the Debian package that has it. */
const PACKAGES = {
  dot: "graphviz",
  "godot3-server": "godot3-server",
  godot4: "godot, which scripts/install-godot4.sh unpacks",
  love: "love",
  "lua-language-server": "packages lack it, so run scripts/install-luals.sh",
  "lua5.1": "lua5.1",
  "lua5.2": "lua5.2",
  "lua5.3": "lua5.3",
  "lua5.4": "lua5.4",
  luajit: "luajit",
  neato: "graphviz",
  ssconvert: "gnumeric",
  tiled: "tiled",
  tmxrasterizer: "tiled",
  xdotool: "xdotool",
  "xvfb-run": "xvfb",
};

export type Program = keyof typeof PACKAGES;

export interface RunOptions {
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
  input?: string;
}

export function findProgram(program: Program): string {
  const places = [
    ...onPath(program),
    join(CACHE, program, program),
    join(CACHE, program, "bin", program),
  ];
  return locate(program, places, `install it (Debian's ${PACKAGES[program]})`);
}

/** Runs a program to its end. Throws, with what it printed, unless it exits with 0. */
export function runProgram(
  program: Program,
  args: readonly string[],
  { cwd, env, input }: RunOptions = {},
): { stdout: string; stderr: string } {
  const { error, status, signal, stdout, stderr } = spawnSync(findProgram(program), args, {
    cwd,
    input,
    // Tiled is a Qt program, and would otherwise want a display.
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen", ...env },
    encoding: "utf8",
    maxBuffer: 256 * 1024 * 1024,
    timeout: 150_000,
  });
  if (error === undefined && status === 0) return { stdout, stderr };
  const ending = error?.message ?? signal ?? `exit status ${status}`;
  throw new Error(`${program} ${args.join(" ")} failed (${ending}):\n${stdout}${stderr}`);
}
