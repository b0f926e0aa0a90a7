import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeLevel } from "../../../src/formats/index.ts";
import { generateBoard, generateMap, generateSpireMap } from "../../../src/index.ts";
import { INTERPRETED } from "../../../translate/lua/luajit.ts";
import { INTERPRETERS, runLua } from "./interpreters.ts";

const script = (name) => readFileSync(`test/engines/lua/${name}.lua`, "utf8");

const LIST_NAMES = `
local pathloom = require("pathloom")
local function signature(value)
  if type(value) ~= "function" then return "" end
  local parameters = {}
  for at = 1, debug.getinfo(value, "u").nparams do parameters[at] = debug.getlocal(value, at) end
  return "(" .. table.concat(parameters, ", ") .. ")"
end
local function list(title, ...)
  local names = {}
  for _, holder in ipairs({ ... }) do
    for name, value in pairs(holder) do
      if name:match("^%a") then names[#names + 1] = title .. "." .. name .. signature(value) end
    end
  end
  table.sort(names)
  print(table.concat(names, "\\n"))
end
local game = pathloom.new_game(pathloom.generate_board())
local run = pathloom.new_run(pathloom.generate_map())
run:visit(1)
list("pathloom", pathloom)
list("game", game, getmetatable(game))
list("run", run, getmetatable(run))`;

describe.each(INTERPRETERS)("in %s", (lua) => {
  test("tables, null and indexes cross over as the manual says", () => {
    const levels = {
      board: generateBoard({ seed: 7 }),
      map: generateMap({ seed: "连" }),
      spire: generateSpireMap({ seed: "ABC" }),
    };
    const files = Object.entries(levels).flatMap(([name, level]) =>
      writeLevel(level, "lua", { name }),
    );
    expect(runLua(lua, script("values"), files)).toBe("done\n");
  });

  test("the manual's samples print what they say", () => {
    const page = readFileSync("docs/lua.md", "utf8");
    const samples = [...page.matchAll(/^```lua\n([\s\S]*?)^```$/gm)];
    const code = samples.map(([, sample]) => sample).join("");
    const claims = Array.from(code.matchAll(/--> (.*)$/gm), ([, claim]) => `${claim}\n`);
    expect(claims.length).toBeGreaterThan(0);
    expect(runLua(lua, code)).toBe(claims.join(""));
  });
});

const BUSY_WORK = {
  making: `
    for seed = 1, 120 do assert(pathloom.generate_board({ seed = seed, difficulty = seed % 2 == 0 and 0.5 or nil })) end
    for seed = 1, 4000 do assert(pathloom.generate_spire_map({ seed = seed })) end`,
  solving: `
    for _, gravity in ipairs({ "down", "merge" }) do
      for seed = 1, 40 do
        assert(pathloom.solve(pathloom.generate_board({ seed = seed, gravity = gravity, solvable = false }), { budget = 5000 }))
      end
    end`,
};

// The cache is also the game's. LuaJIT's choices vary, but a hot spot left out of luajit.ts gives dozens.
test.each(Object.entries(BUSY_WORK))("%s levels seldom fills LuaJIT's cache of code", (_, work) => {
  const flushes = runLua(
    "luajit",
    `local pathloom, flushes = require("pathloom"), 0
    jit.attach(function(event) if event == "flush" then flushes = flushes + 1 end end, "trace")
    ${work}
    print(flushes)`,
  );
  expect(Number.parseInt(flushes, 10)).toBeLessThan(20);
});

test("each function that LuaJIT is to leave alone exists", () => {
  const named = readFileSync("runtimes/pathloom.lua", "utf8").match(
    /(?<=jit\.off\(kernel\.)[\w.]+/g,
  );
  expect(named.sort()).toEqual([...INTERPRETED].sort());
});

// A change to this snapshot may only add: see docs/compatibility.md.
test("the public names are those of the snapshot", async () => {
  await expect(runLua("lua5.4", LIST_NAMES)).toMatchFileSnapshot("../../fixtures/lua-api.txt");
});
