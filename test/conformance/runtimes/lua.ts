import { resolve } from "node:path";
import { findProgram, type Program } from "../../engines/programs.ts";
import type { Runtime } from "../protocol.ts";

const RUNTIME = "runtimes/pathloom.lua";

function lua(name: string, program: Program, slowdown: number): Runtime {
  return {
    name,
    language: "lua",
    slowdown,
    files: [RUNTIME],
    prepare: (_, build) => (requests, answers) => ({
      program: findProgram(program),
      args: ["lua.lua", resolve(build, RUNTIME), requests, answers],
      cwd: resolve("test/conformance/drivers"),
    }),
  };
}

export default [
  lua("Lua 5.1", "lua5.1", 60),
  lua("Lua 5.4", "lua5.4", 40),
  lua("LuaJIT", "luajit", 10),
];
