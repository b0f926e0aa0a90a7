import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { generateMap } from "../../../src/index.ts";
import { pathloom } from "../../command.ts";
import { scratchFolder } from "../../scratch.ts";
import { findProgram, runProgram } from "../programs.ts";

/** What a game prints when it is exported as a .love file with today's runtime, and then driven. */
function playExported(folder: string, driver: string, extras = {}): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".lua"));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  const data = zipSync({
    ...files,
    ...extras,
    "example.lua": files["main.lua"],
    "fail.lua": readFileSync("test/engines/lua/fail.lua"),
    "main.lua": readFileSync(`test/engines/lua/${driver}`),
    "pathloom.lua": readFileSync("runtimes/pathloom.lua"),
  });
  const game = join(scratchFolder([{ name: "game.love", data }]), "game.love");
  const { stdout } = runProgram("xvfb-run", ["-a", findProgram("love"), game]);
  return stdout.split("\n").filter((line) => line.includes("Board:"));
}

test("the example shows a seed, a hint and a dead end, and is played to its end", () => {
  expect(playExported("examples/love", "drive-example.lua")).toEqual([
    "Seed: example; Board: this move is safe; Room: none yet",
    expect.stringMatching(/^Seed: example\/\d+; Board: a dead end: undo or rescue;/),
    expect.stringContaining("Board: link two tiles"),
    expect.stringContaining("Board: cleared; Room: boss"),
  ]);
});

test("the example plays the whole phone campaign from its pack, with the timer and the stars", () => {
  const pack = Buffer.from(pathloom("pack examples/campaigns/phone.yaml --format lua").stdout);
  expect(playExported("examples/love", "drive-campaign.lua", { "levels.lua": pack })).toEqual([
    "Level 1 of 200: intro; Board: out of time: click to try again; Time: 0     Coins: 0",
    "Level 1 of 200: intro; Board: cleared, 1 of 3 stars: click to go on; Time: 15     Coins: 5",
    "Level 2 of 200: intro; Board: cleared, 2 of 3 stars: click to go on; Time: 30     Coins: 10",
    "Level 3 of 200: intro; Board: cleared, 3 of 3 stars: click to go on; Time: 50     Coins: 15",
    expect.stringContaining("Level 200 of 200: summit; Board: cleared, 2 of 3 stars"),
  ]);
});

test("pathloom.null removes a room on another thread too", () => {
  const rooms = "local rooms = {} for at, node in ipairs(map.nodes) do rooms[at] = node.room end";
  const main = `local pathloom = require("pathloom")
    local thread = love.thread.newThread([[
      local map = require("pathloom").generate_map(...)
      ${rooms} print(table.concat(rooms, " "))]])
    thread:start({ seed = 1, preset = "standard", rooms = { elite = pathloom.null } })
    thread:wait()
    io.stderr:write(thread:getError() or "")
    love.event.quit()`;
  const game = scratchFolder([
    { name: "main.lua", data: main },
    { name: "pathloom.lua", data: readFileSync("runtimes/pathloom.lua") },
  ]);
  const { nodes } = generateMap({ seed: 1, preset: "standard", rooms: { elite: null } });
  const { stdout } = runProgram("xvfb-run", ["-a", findProgram("love"), game]);
  expect(stdout).toContain(`${nodes.map(({ room }) => room).join(" ")}\n`);
});
