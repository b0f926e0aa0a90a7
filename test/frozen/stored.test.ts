// What each release wrote. When one of these fails, mend the code: the files are what users
// have, and are never written again. test/cli/upgrade.test.ts has those that hold only seeds.
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { readCampaign, readLevel, readRules } from "../../src/formats/index.ts";
import * as library from "../../src/index.ts";
import { releasedBoard, releasedMap } from "../../src/upgrade/index.ts";
import { fixture, fixtureJson, jsonLines } from "../fixture.ts";
import { FROZEN_CALLS } from "./calls.ts";

const { BoardGame, checkBoard, checkMap, generateBoard, generateMap, generatePack, MapRun } =
  library;

test.each([
  ["version-1/board.json", checkBoard],
  ["version-1/map.json", checkMap],
  ["version-2/board.json", checkBoard],
  ["version-2/map.json", checkMap],
  ["version-2/seeds/board.json", checkBoard],
  ["version-2/seeds/map.json", checkMap],
  ["version-3/board.json", checkBoard],
  ["version-3/map.json", checkMap],
])("%s opens whole, and passes its check", (name, check) => {
  const level = readLevel(fixture(name));
  expect(level).toEqual(fixtureJson(name));
  expect(check(level)).toEqual([]);
});

describe("of release 1.0", () => {
  const stored = (name) => fixture(`version-1/${name}`);
  const parsed = (name) => JSON.parse(stored(name));

  test("the migration makes the level that each seed gave, which passes its check", () => {
    const hashes = parsed("hashes.json");
    const makers = { ...library, generateBoard: releasedBoard, generateMap: releasedMap };
    for (const [call, options] of FROZEN_CALLS) {
      const seed = call === "generateSpireMap" ? "V1" : "第一版";
      const name = `${call} ${JSON.stringify(options)}`;
      const level = makers[call]({ seed, ...options });
      const hash = createHash("sha256").update(JSON.stringify(level)).digest("hex").slice(0, 16);
      expect(hash, name).toBe(hashes[name]);
      if (options.solvable === false) continue;
      expect(call === "generateBoard" ? checkBoard(level) : checkMap(level)).toEqual([]);
    }
  });

  test.each(["board.txt", "board.csv", "board.tmj"])("%s opens as the same board", (name) => {
    const { rows, cols, cells, gravity, border } = parsed("board.json");
    expect(readLevel(stored(name))).toMatchObject({ rows, cols, cells, gravity, border });
  });

  test("saves open with their history", () => {
    const game = BoardGame.restore(parsed("game.json"));
    expect(game.save()).toEqual(parsed("game.json"));
    expect([game.canUndo, game.canRedo]).toEqual([true, true]);
    expect(MapRun.restore(parsed("run.json")).save()).toEqual(parsed("run.json"));
  });
});

describe("of release 1.1", () => {
  const stored = (name) => fixture(`version-2/${name}`);
  const parsed = (name) => JSON.parse(stored(name));

  test("map.json can be made again", () => {
    const { data, ...map } = parsed("map.json");
    expect(generateMap({ ...map.options, seed: map.seed })).toEqual(map);
  });

  test("board.json recorded an effort over a quarter off, so its seed gives a corrected board", () => {
    const miss = (board) => {
      const { effort } = library.rate(board, { player: "scanning", games: 4000, seed: 1 });
      return effort / board.rating.effort - 1;
    };
    const old = parsed("board.json");
    const corrected = generateBoard({ ...old.options, seed: old.seed });
    expect(miss(old)).toBeGreaterThan(0.25);
    expect(Math.abs(miss(corrected))).toBeLessThan(0.1);
    expect(corrected.options).toEqual(old.options);
  });

  test.each(["board.tmj", "board.tmx"])("%s opens as the whole board", (name) => {
    expect(readLevel(stored(name))).toEqual(parsed("board.json"));
  });

  test("board.txt opens with its obstacles, rules and names", () => {
    const { generator, seed, solution, rating, options, data, ...played } = parsed("board.json");
    expect(readLevel(stored("board.txt"))).toMatchObject(played);
  });

  test("a game opens with its rescue, which can be undone and played on from", () => {
    const saved = parsed("game.json");
    const game = BoardGame.restore(saved);
    expect(game.save()).toEqual(saved);
    expect([game.canUndo, game.canRedo]).toEqual([true, true]);
    game.undo();
    expect(game.status).toBe("stuck");
    game.redo();
    for (const { a, b } of saved.history.find(({ action }) => action === "rescue").solution) {
      game.play(a, b);
    }
    expect(game.status).toBe("won");
  });

  test("a run opens with its flight", () => {
    const saved = parsed("run.json");
    expect(saved.flown).toHaveLength(1);
    expect(MapRun.restore(saved).save()).toEqual(saved);
  });

  test("saves of the retired generator's levels open where they were left", () => {
    const { save, cells } = parsed("seeds/game.json");
    const game = BoardGame.restore(save);
    expect([game.board.cells, game.canRedo, game.save()]).toEqual([cells, true, save]);
    const walked = parsed("seeds/run.json");
    const run = MapRun.restore(walked.save);
    expect([run.choices().map(({ id }) => id), run.save()]).toEqual([walked.choices, walked.save]);
  });

  test("rules and a campaign give the levels that they gave", () => {
    expect(generateMap(readRules(stored("rules.yaml")))).toEqual(parsed("map.json"));
    const levels = [...generatePack(readCampaign(stored("campaign.yaml"), { sideFile: stored }))];
    const [handMade, ...generated] = jsonLines(stored("campaign.jsonl"));
    expect(levels.slice(1)).toEqual(generated);
    // A better solver may find another solution.
    expect(levels[0]).toEqual({ ...handMade, solution: expect.any(Array) });
  });
});

describe("of release 2.0", () => {
  const stored = (name) => fixture(`version-3/${name}`);
  const parsed = (name) => JSON.parse(stored(name));

  test("board.json is of version 3, and can be made again", () => {
    const { data, ...board } = parsed("board.json");
    expect(board).toMatchObject({ version: 3, settle: "shift", gravityMap: expect.any(Array) });
    expect(generateBoard({ ...board.options, seed: board.seed })).toEqual(board);
  });

  test.each(["board.tmj", "board.tmx"])("%s opens as the whole board", (name) => {
    expect(readLevel(stored(name))).toEqual(parsed("board.json"));
  });

  test("board.txt opens with its arrows, obstacles, rules and names", () => {
    const { generator, seed, solution, rating, options, data, ...played } = parsed("board.json");
    expect(readLevel(stored("board.txt"))).toMatchObject(played);
  });

  test("a game opens with its spawns and its edit, which can be redone and undone", () => {
    const saved = parsed("game.json");
    const game = BoardGame.restore(saved);
    expect([game.save(), game.board.cells]).toEqual([saved, saved.cells]);
    expect(game.redo().added).toMatchObject(saved.history.at(-1).added);
    const undone = saved.history.map(() => game.undo());
    const { opened } = saved.history.find(({ action }) => action === "edit");
    expect(undone.flatMap(({ closed = [] }) => closed)).toEqual(opened);
    expect(game.board.cells).toEqual(saved.board.cells);
  });

  test("a run opens with its nodes' encounters and data", () => {
    const run = MapRun.restore(parsed("run.json"));
    expect([run.save(), run.visited.length]).toEqual([parsed("run.json"), 3]);
    expect(run.map.nodes).toEqual(parsed("map.json").nodes);
  });

  test("rules and a campaign give the levels that they gave", () => {
    expect(generateMap(readRules(stored("rules.yaml")))).toEqual(parsed("map.json"));
    const levels = [...generatePack(readCampaign(stored("campaign.yaml"), { sideFile: stored }))];
    const wanted = jsonLines(stored("campaign.jsonl"));
    // The second is made by hand, and a better solver may find another solution.
    wanted[1].solution = expect.any(Array);
    expect(levels).toEqual(wanted);
  });
});
