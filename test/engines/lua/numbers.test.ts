// Luas whose numbers are narrower than usual give the same levels, or say that they cannot.
import { readFileSync } from "node:fs";
import fengari from "fengari";
import { expect, test } from "vitest";
import { generateBoard, generateMap, generateSpireMap } from "../../../src/index.ts";
import { runLua } from "./interpreters.ts";

const RUNTIME = readFileSync("runtimes/pathloom.lua", "utf8");

function inFengari(code) {
  const { lauxlib, lua, lualib, to_luastring } = fengari;
  const state = lauxlib.luaL_newstate();
  lualib.luaL_openlibs(state);
  lauxlib.luaL_dostring(
    state,
    to_luastring(`local pathloom = (function() ${RUNTIME} end)() ${code}`),
  );
  return lua.lua_tojsstring(state, -1);
}

test("Fengari, whose integers have 32 bits, makes the library's levels", () => {
  const spires = [
    { seed: "ABC" },
    { seed: "3ZZZZZZZZZZZZ", act: 2 },
    { decimalSeed: "-9223372036854775807" },
    { decimalSeed: -5, act: 3 },
  ];
  const maps = [
    { seed: "连", preset: "lively" },
    { seed: 2 ** 40, method: "walk" },
  ];
  const boards = [
    { seed: 1, rows: 6, cols: 6, gravity: "merge", difficulty: 0.8 },
    { seed: 2, rows: 4, cols: 6, walls: 2, ice: 2, stacks: 2, winRate: 0.6 },
    { seed: 3, kindPool: 2 ** 31 - 1 },
  ];
  const calls = [
    ...spires.map((options) => ["generate_spire_map", options, generateSpireMap(options)]),
    ...maps.map((options) => ["generate_map", options, generateMap(options)]),
    ...boards.map((options) => ["generate_board", options, generateBoard(options)]),
  ];
  const asLua = (options) => JSON.stringify(options).replace(/"(\w+)":/g, "$1=");
  const printed = inFengari(`local lines = {}
    local function show(level, refusal)
      local parts = (level or error(refusal.message)).cells or {}
      for at, node in ipairs(level.nodes or {}) do parts[at] = node.room .. #node.next .. "@" .. node.x end
      lines[#lines + 1] = table.concat(parts, ",")
    end
    ${calls.map(([name, options]) => `show(pathloom.${name}(${asLua(options)}))`).join("\n")}
    return table.concat(lines, "\\n")`);
  const shown = ({ cells, nodes }) =>
    `${cells ?? nodes.map(({ room, next, x }) => `${room}${next.length}@${x}`)}`;
  expect(printed.split("\n")).toEqual(calls.map(([, , level]) => shown(level)));
});

test("a Lua whose floats have 32 bits is refused as the runtime loads", () => {
  // Debian has no such build, so the one sum that finds it out is rounded as it would be there.
  const single = RUNTIME.replace("2 ^ 52 + 1", 'string.unpack("f", string.pack("f", $&))');
  const script = 'print(select(2, pcall(require, "single")))';
  expect(runLua("lua5.4", script, [{ name: "single.lua", data: single }])).toMatch(/LUA_32BITS/);
});
