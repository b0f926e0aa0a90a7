import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import * as pathloom from "../../src/index.ts";
import { answer } from "../conformance/drivers/javascript.ts";
import { compareMix } from "./compare.ts";
import { MIXES } from "./mixes.ts";
import { judgeMix } from "./tally.ts";

const LEVELS = 20_000;

const mixNamed = (name) => MIXES.find((mix) => mix.name === name);

test.each(MIXES)(
  "$name from random options keep every guarantee, or are refused by name",
  (mix) => {
    const levels = Math.ceil(LEVELS * mix.share);
    const { outcomes, faults } = judgeMix(pathloom, mix, 0, levels);
    expect(faults).toEqual([]);
    expect(outcomes.made).toBe(levels);
    // The judges take most refusals on trust, so only their number shows one that is needless.
    expect(outcomes.impossible).toBeLessThan(levels / 5);
    expect(outcomes["gave-up"]).toBeLessThan(levels / 50);
  },
);

/** A library whose `call` is spoilt by `spoil`, which may change the result or the arguments. */
function spoiling(call, spoil) {
  const sound = { ...pathloom };
  if (call in sound) return { ...sound, [call]: (...input) => spoil(sound[call], ...input) };
  class BoardGame extends pathloom.BoardGame {
    [call](...input) {
      return spoil(super[call].bind(this), ...input, this);
    }
  }
  return { ...sound, BoardGame };
}

const changing = (change) => (call, input) => {
  const result = call(input);
  change(result);
  return result;
};
const ignoring = (name) => (call, options) => call({ ...options, [name]: undefined });

/** Makes a map without a rule of its rooms, and records the rule all the same. */
const breaking = (rule) => (call, options) => {
  const rooms = Object.entries(options.rooms ?? {});
  const lax = rooms.map(([name, room]) => [name, { ...room, [rule]: undefined }]);
  const map = call({ ...options, rooms: options.rooms && Object.fromEntries(lax) });
  for (const [name, room] of rooms) if (rule in room) map.options.rooms[name][rule] = room[rule];
  return map;
};

/** Adds one of the spawn's pairs to the first empty cells, whatever that does to the win. */
function spawnAnywhere(call, options, game) {
  const { added } = call(options);
  game.undo();
  const empty = [...game.board.cells.keys()].filter((cell) => game.board.cells[cell] === 0);
  return game.edit({ add: added.map(({ kind }, at) => ({ kind, cell: empty[at] })) });
}

test.each([
  ["boards", "generateBoard", changing((board) => board.solution?.reverse()), /solution fails/],
  ["boards", "generateBoard", ignoring("ice"), /checkPlaces/],
  ["boards", "generateBoard", ignoring("symmetry"), /mirror|rotate/],
  ["boards", "generateBoard", ignoring("counts"), /checkKinds/],
  ["boards", "generateBoard", ignoring("settle"), /checkRules/],
  ["boards", "generateBoard", (call, options) => call(options).rating.effort, /TypeError/],
  ["boards", "solve", () => ({ verdict: "unsolvable" }), /wrongly called unsolvable/],
  ["boards", "reshuffle", changing((board) => board.solution.pop()), /reshuffle's moves fail/],
  ["games", "spawn", spawnAnywhere, /the spawn lost the win/],
  ["games", "edit", (call, edit) => call({ ...edit, open: [] }), /after edit/],
  ["games", "rescue", (_, game) => game.edit({}), /no win after a rescue/],
  ["maps", "generateMap", changing((map) => map.nodes[0].next.pop()), /dead end|unreachable/],
  ["maps", "generateMap", changing((map) => (map.nodes[0].x = 0)), /outside at 0/],
  ["maps", "generateMap", ignoring("layout"), /checkRecord/],
  ["maps with a rule", "generateMap", breaking("minGap"), /minGap of/],
  ["maps with a rule", "generateMap", breaking("totalIn"), /totalIn of/],
])("%s with a fault planted in %s (%#) are caught", (name, call, spoil, complaint) => {
  const { faults } = judgeMix(spoiling(call, spoil), mixNamed(name), 0, 1500);
  expect(faults.join("\n")).toMatch(complaint);
});

test("a runtime that spawns other tiles is caught", () => {
  const stray = spoiling("spawn", (call, options) => call({ ...options, kinds: [99] }));
  const faultsOf = (library) => {
    const ask = (requests) => requests.map((request) => answer(library, request));
    const driver = { runtime: { language: "javascript" }, ask };
    return compareMix(pathloom, driver, mixNamed("games"), 0, 30).faults;
  };
  expect(faultsOf(pathloom)).toEqual([]);
  expect(faultsOf(stray).join()).toMatch(/spawn/);
});

test("the soak's own command runs, and reports each mix", () => {
  const args = ["--import", "tsx", "test/soak/run.ts", "--levels", "100"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(stdout.match(/"made":/g)).toHaveLength(MIXES.length);
  expect(stdout).toMatch(/, 0 faults/);
});
