/**
 * The two programs beside this file were written for the runtimes of release 1.0, and stay as they
 * were. They play exported files under every gravity, through that release's own members.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeLevel } from "../../../src/formats/index.ts";
import { reshuffle } from "../../../src/index.ts";
import { expectRefusal } from "../../expectations.ts";
import { clears } from "../../oracles/board.ts";
import { scratchFolder } from "../../scratch.ts";
import { runProgram } from "../programs.ts";
import { boardCases, mapCases, tidy } from "./cases.ts";

const boards = boardCases();
const maps = mapCases();
const taps = boards.map((each) => each.taps);
const visits = maps.map((each) => each.visits);
const copyOf = (path) => ({ name: path.split("/").pop(), data: readFileSync(path) });

function exported(format) {
  return Object.entries({ board: boards, map: maps }).flatMap(([kind, cases]) =>
    cases.flatMap(({ level }, index) => writeLevel(level, format, { name: `${kind}-${index}` })),
  );
}

function expectWinnable(level, { before, cells, slides, solution, reason }) {
  if (reason !== undefined) {
    // A runtime may give up only where no arrangement can be won.
    return expectRefusal(
      () => reshuffle({ ...level, cells: before }),
      "impossible",
      /no arrangement/,
    );
  }
  const slid = [...before];
  for (const { from, to } of slides) slid[to] = before[from];
  expect(cells).toEqual(slid);
  expect(slides.map(({ from }) => from).sort()).toEqual(slides.map(({ to }) => to).sort());
  expect(clears({ ...level, cells }, solution)).toBe(true);
}

function expectLibrarysPlay(report) {
  boards.forEach(({ level, expected }, index) => {
    expect(report.boards[index].steps.map(tidy)).toEqual(expected);
    for (const reshuffled of report.boards[index].reshuffles) expectWinnable(level, reshuffled);
  });
  expect(report.maps).toEqual(maps.map(({ expected }) => expected));
}

test("the cases meet every outcome", () => {
  const outcomes = boards.flatMap(({ expected }) =>
    expected.map((step) => step.reason ?? step.status),
  );
  expect([...new Set(outcomes)].sort()).toEqual([
    "different-kinds",
    "no-path",
    "no-tile",
    "off-board",
    "playing",
    "stuck",
    "won",
  ]);
});

test.each(["lua5.1", "luajit"])("pathloom.lua plays as the library does, in %s", (lua) => {
  const table = (lists) => JSON.stringify(lists).replaceAll("[", "{").replaceAll("]", "}");
  const cwd = scratchFolder([
    ...exported("lua"),
    { name: "actions.lua", data: `return { taps = ${table(taps)}, visits = ${table(visits)} }` },
    copyOf("runtimes/pathloom.lua"),
    copyOf("test/engines/release-1/check.lua"),
  ]);
  expectLibrarysPlay(JSON.parse(runProgram(lua, ["check.lua"], { cwd }).stdout));
});

test("pathloom.gd plays as the library does, in Godot 3", () => {
  const folder = scratchFolder([
    ...exported("json"),
    { name: "actions.json", data: JSON.stringify({ taps, visits }) },
    { name: "project.godot", data: "config_version=4\n" },
    copyOf("runtimes/pathloom.gd"),
    copyOf("test/engines/release-1/check.gd"),
  ]);
  const { stderr } = runProgram("godot3-server", ["--path", folder, "-s", "check.gd"]);
  expect(stderr).not.toMatch(/SCRIPT ERROR/);
  expectLibrarysPlay(JSON.parse(readFileSync(join(folder, "report.json"), "utf8")));
});
