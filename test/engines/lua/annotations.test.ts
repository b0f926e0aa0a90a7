// The annotations, as the Lua language server reads them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../scratch.ts";
import { runProgram } from "../programs.ts";

const TYPES = readFileSync("runtimes/pathloom.d.lua", "utf8");
const manual = readFileSync("docs/lua.md", "utf8").matchAll(/^```lua\n([\s\S]*?)^```$/gm);

/** Each line has one slip, and names the warning that it should get. */
const SLIPS = `local pathloom = require("pathloom")
pathloom.generate_board({ gravity = "dwon" }) -- assign-type-mismatch
pathloom.generate_map({ rooms = { elite = { weight = "high" } } }) -- assign-type-mismatch
local game = pathloom.new_game(pathloom.generate_board())
game:play(1) -- missing-parameter
print(game:moves()[1].c) -- undefined-field
local map = pathloom.generate_map() print(map.nodes) -- need-check-nil
`;

/** The samples know that a new game has a move, and that a run is on a node. */
const HEAD = "---@diagnostic disable: need-check-nil\n";
const RIGHT = `pathloom.generate_map({ widthAt = { [1] = 3 }, rooms = { elite = pathloom.null, shop = { total = { 1, 2 } } } })
game:edit({ add = { { cell = 1, kind = 2 } } })`;

test("every function is annotated in full", () => {
  const runtime = readFileSync("runtimes/pathloom.lua", "utf8");
  const heads = runtime.slice(runtime.indexOf("-- face/")).match(/^function \w+[.:].*?\)/gm);
  const blocks = TYPES.split("\n\n");
  expect(heads.length).toBeGreaterThan(40);
  for (const head of heads) {
    const block = blocks.find((each) => each.endsWith(`${head} end`));
    expect(block, head).toMatch(/^---@return /m);
    expect(block.match(/(?<=@param )\w+/g), head).toEqual(head.split("(")[1].match(/\w+/g));
  }
});

test("the server passes the manual's samples, and finds slips", () => {
  const folder = scratchFolder([
    { name: "game/pathloom.lua", data: readFileSync("runtimes/pathloom.lua") },
    { name: "game/pathloom.d.lua", data: TYPES },
    {
      name: "game/manual.lua",
      data: HEAD + Array.from(manual, ([, code]) => code).join("") + RIGHT,
    },
    { name: "game/slips.lua", data: SLIPS },
  ]);
  const report = join(folder, "report.json");
  const flags = [
    `--check=${folder}/game`,
    `--check_out_path=${report}`,
    `--logpath=${folder}/log`,
    `--metapath=${folder}/meta`,
  ];
  // It exits with 1 when it has found anything.
  expect(() => runProgram("lua-language-server", flags)).toThrow(/exit status 1/);
  const found = Object.entries(JSON.parse(readFileSync(report, "utf8"))).flatMap(([uri, faults]) =>
    faults.map(({ range, code }) => `${uri.split("/").at(-1)}:${range.start.line} ${code}`),
  );
  const wanted = SLIPS.split("\n").flatMap((line, at) =>
    line.includes(" -- ") ? `slips.lua:${at} ${line.split(" -- ")[1]}` : [],
  );
  expect([...new Set(found)].sort()).toEqual(wanted);
});
