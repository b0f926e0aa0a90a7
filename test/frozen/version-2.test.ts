// What release 1.1 wrote. When one of these fails, mend the code: the files are never written again.
import { expect, test } from "vitest";
import { readCampaign, readLevel, readRules } from "../../src/formats/index.ts";
import {
  BoardGame,
  checkBoard,
  checkMap,
  generateBoard,
  generateMap,
  generatePack,
  MapRun,
} from "../../src/index.ts";
import { fixture } from "../expectations.ts";

const stored = (name) => fixture(`version-2/${name}`);
const parsed = (name) => JSON.parse(stored(name));

test.each([
  ["board.json", checkBoard, generateBoard],
  ["map.json", checkMap, generateMap],
])("a stored %s opens whole, passes its check, and can be made again", (name, check, generate) => {
  const level = readLevel(stored(name));
  expect(level).toEqual(parsed(name));
  expect(level.version).toBe(2);
  expect(check(level)).toEqual([]);
  const { data, ...generated } = level;
  expect(generate({ ...level.options, seed: level.seed })).toEqual(generated);
});

test.each(["board.tmj", "board.tmx"])("a stored %s opens as the whole board", (name) => {
  expect(readLevel(stored(name))).toEqual(parsed("board.json"));
});

test("a stored board.txt opens with its obstacles, rules and names", () => {
  const { generator, seed, solution, rating, options, data, ...played } = parsed("board.json");
  expect(readLevel(stored("board.txt"))).toMatchObject(played);
});

test("a stored game opens with its rescue, which can be undone and played on from", () => {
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

test("a stored run opens with its flight", () => {
  const saved = parsed("run.json");
  expect(saved.flown).toHaveLength(1);
  expect(MapRun.restore(saved).save()).toEqual(saved);
});

test("stored rules and a stored campaign give the levels that they gave", () => {
  expect(generateMap(readRules(stored("rules.yaml")))).toEqual(parsed("map.json"));
  const levels = [...generatePack(readCampaign(stored("campaign.yaml"), { sideFile: stored }))];
  const [handMade, ...generated] = stored("campaign.jsonl").trim().split("\n").map(JSON.parse);
  expect(levels.slice(1)).toEqual(generated);
  // A better solver may find another solution.
  expect(levels[0]).toEqual({ ...handMade, solution: expect.any(Array) });
});
