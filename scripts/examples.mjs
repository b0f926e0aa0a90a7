// Copies the runtimes into the examples, which hold none in git. The examples make their own levels.
import { cpSync, rmSync } from "node:fs";

for (const [runtime, copy] of [
  ["../runtimes/pathloom.lua", "../examples/love/pathloom.lua"],
  ["../runtimes/godot/addons/pathloom", "../examples/godot/addons/pathloom"],
]) {
  const [from, to] = [runtime, copy].map((path) => new URL(path, import.meta.url));
  rmSync(to, { recursive: true, force: true });
  cpSync(from, to, { recursive: true });
}
