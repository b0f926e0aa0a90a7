// Gives the LÖVE and Godot examples their runtime and their levels, as a game's own build would.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";

const BOARD = "board --seed example --rows 6 --cols 8 --gravity down --difficulty 0.4";
const MAP =
  "map --seed example --preset balanced --floors 7 --width 3-4 --floor-spacing 60 --jitter-along 8 --jitter-across 4";

for (const [engine, runtime, extension] of [
  ["love", "pathloom.lua", "lua"],
  ["godot", "pathloom.gd", "json"],
]) {
  copyFileSync(`runtimes/${runtime}`, `examples/${engine}/${runtime}`);
  for (const command of [BOARD, MAP]) {
    const args = command.split(" ");
    execFileSync(process.execPath, [
      "dist/cli/main.js",
      ...args,
      "--out",
      `examples/${engine}/${args[0]}.${extension}`,
    ]);
  }
}
