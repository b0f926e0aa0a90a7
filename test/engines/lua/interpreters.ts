import { readFileSync } from "node:fs";
import { scratchFolder } from "../../scratch.ts";
import { type Program, runProgram } from "../programs.ts";

export const INTERPRETERS: Program[] = ["lua5.1", "lua5.2", "lua5.3", "lua5.4", "luajit"];

/** What a script prints, run beside the runtime and any other files. */
export function runLua(lua: Program, script: string, files = []): string {
  const cwd = scratchFolder([
    { name: "script.lua", data: script },
    { name: "pathloom.lua", data: readFileSync("runtimes/pathloom.lua") },
    ...files,
  ]);
  return runProgram(lua, ["script.lua"], { cwd }).stdout;
}
