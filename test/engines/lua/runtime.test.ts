import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { writeLevel } from "../../../src/formats/index.ts";
import { BoardGame, generateBoard, generateMap, generateSpireMap } from "../../../src/index.ts";
import { INTERPRETED } from "../../../translate/lua/luajit.ts";
import { pathloom } from "../../command.ts";
import { scratchFolder } from "../../scratch.ts";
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
list("run", run, getmetatable(run))
local pack = pathloom.plan_pack({ stages = { { name = "a", levels = 1, board = {} } } })
list("pack", pack, getmetatable(pack))`;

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

test.each(["lua5.1", "luajit"])("in %s, nulls go through lua-cjson and back", (lua) => {
  const script = `local pathloom, cjson = require("pathloom"), require("cjson")
    local board = pathloom.generate_board({ seed = 1 })
    board.data = cjson.decode('{"time":60,"tip":null}')
    board.data.own = pathloom.null
    local saved = cjson.encode(pathloom.new_game(board):save())
    assert(pathloom.restore_game(cjson.decode(saved)):board().data.tip == cjson.null)
    print(saved)`;
  const { data } = BoardGame.restore(JSON.parse(runLua(lua, script))).board;
  expect(data).toEqual({ time: 60, tip: null, own: null });
});

test("a campaign that was converted to Lua gives the library's levels", () => {
  const campaign = {
    seed: 1,
    stages: [
      {
        name: "act",
        levels: 2,
        map: { preset: "standard", rooms: { elite: null } },
        overrides: { 1: { seed: 5 } },
      },
      { name: "drawn", files: ["icy.json"] },
    ],
  };
  const icy = generateBoard({ seed: 1, rows: 4, cols: 4, ice: 2 });
  const folder = scratchFolder([
    { name: "campaign.json", data: JSON.stringify(campaign) },
    { name: "icy.json", data: JSON.stringify(icy) },
  ]);
  const files = [
    ["convert", "campaign.lua"],
    ["pack", "levels.lua"],
  ].map(([command, name]) => ({
    name,
    data: pathloom([command, join(folder, "campaign.json"), "--format", "lua"]).stdout,
  }));
  const script = `local pathloom = require("pathloom")
    local json = dofile("${resolve("test/conformance/drivers/lua-json.lua")}")(pathloom.null)
    local pack = assert(pathloom.plan_pack((require("campaign"))))
    for at, level in ipairs((require("levels"))) do print(json.encode(pack:level(at)) == json.encode(level)) end`;
  expect(runLua("lua5.4", script, files)).toBe("true\n".repeat(3));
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
