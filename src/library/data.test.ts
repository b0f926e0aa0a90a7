import { expect, test } from "vitest";
import { toJson, writeLevel } from "../formats/index.ts";
import { BoardGame, checkBoard, generateBoard, generateMap, MapRun, reshuffle } from "../index.ts";

const board = generateBoard({ seed: 1, rows: 2, cols: 4 });
const map = generateMap({ seed: 1, floors: 2, preset: "bare" });
const onMap = (data) => ({ ...map, data, nodes: map.nodes.map((node) => ({ ...node, data })) });
const stored = (value) => JSON.parse(JSON.stringify(value));
const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) });

test.each([
  ["of every type", JSON.parse('{"time":1.5,"__proto__":{"名":[null,true,"7"]}}')],
  ["at the limit of nesting", nested(32)],
  ["at the limit of size", { s: "x".repeat(99_997) }],
])("data %s passes through games, reshuffles, runs and saves", (_, data) => {
  const game = new BoardGame({ ...board, data });
  game.reshuffle();
  const restored = BoardGame.restore(stored(game.save()));
  const run = MapRun.restore(stored(new MapRun(onMap(data)).save()));
  for (const holder of [restored.board, reshuffle(restored.board), run.map, run.choices()[0]]) {
    expect(JSON.stringify(holder.data)).toBe(JSON.stringify(data));
  }
});

test("a game shares its data with nobody, and plays as it would without", () => {
  const data = { stars: [1, 2] };
  const [game, plain] = [new BoardGame({ ...board, data }), new BoardGame(board)];
  data.stars.push(3);
  game.board.data.stars.push(4);
  expect(game.save().board.data).toEqual({ stars: [1, 2] });
  expect(game.reshuffle()).toEqual(plain.reshuffle());
});

const ring = {};
ring.self = ring;
const doubling = Array.from({ length: 30 }).reduce((half) => ({ a: half, b: half }), 1);

test.each([
  ["data", "mine"],
  ["data", [1]],
  ["data", null],
  ["cleared", true],
  ["__proto__", { loot: [1, null] }],
])("a game's own %s comes back from a save as %j", (name, value) => {
  const own = { [name]: value };
  const game = new BoardGame({ ...board, ...own });
  const run = new MapRun({ ...map, ...own, nodes: map.nodes.map((node) => ({ ...node, ...own })) });
  const restored = BoardGame.restore(stored(game.save()));
  const resumed = MapRun.restore(stored(run.save()));
  for (const holder of [restored.board, reshuffle(game.board), resumed.map, resumed.choices()[0]]) {
    expect(Object.entries(holder)).toContainEqual([name, value]);
  }
});

test.each([
  ["a function", { onWin() {} }, "invalid-input", ["onWin"]],
  ["a BigInt", { id: 1n }, "invalid-input", ["id"]],
  ["Infinity", { times: [1, Infinity] }, "invalid-input", ["times", "1"]],
  ["a Date", { at: new Date(0) }, "invalid-input", ["at"]],
  ["a Set", { seen: new Set([1]) }, "invalid-input", ["seen"]],
  ["a ring", ring, "too-large", []],
  ["a billion shared parts", doubling, "too-large", []],
  ["too deep", nested(33), "too-large", []],
  ["too large", { s: "x".repeat(99_998) }, "too-large", []],
])("data that holds %s is carried, and a save names it", (_, data, code, path) => {
  const refusal = (...within) => expect.objectContaining({ code, fields: [[...within, ...path]] });
  expect(checkBoard({ ...board, data })).toEqual([]);
  const game = new BoardGame({ ...board, data });
  expect(Object.keys(game.board.data)).toEqual(Object.keys(data));
  expect(() => game.save()).toThrow(refusal("board", "data"));
  const run = new MapRun(structuredClone(map));
  run.map.nodes[1].prize = data;
  expect(() => run.save()).toThrow(refusal("map", "nodes", "1", "prize"));
});

test("a run whose trail the game has taken off its map is not saved", () => {
  const run = new MapRun(structuredClone(map));
  while (!run.finished) run.visit(run.choices()[0].id);
  run.map.nodes = run.map.nodes
    .filter(({ floor }) => floor === 0)
    .map((node) => ({ ...node, next: [] }));
  expect(() => run.save()).toThrow(expect.objectContaining({ fields: [["visited", "1"]] }));
});

test("a fault after data that was passed over is named as itself", () => {
  const { nodes } = onMap(nested(33));
  nodes[1] = { ...nodes[1], x: "left" };
  expect(() => new MapRun({ ...map, nodes })).toThrow(
    expect.objectContaining({ code: "invalid-input", fields: [["nodes", "1", "x"]] }),
  );
});

test("a file keeps any data that JSON holds, and a format that holds none says so", () => {
  expect(JSON.parse(toJson({ ...board, data: "mine" })).data).toBe("mine");
  const notes = [];
  writeLevel({ ...board, data: { time: 1 } }, "csv", { onNote: (note) => notes.push(note) });
  expect(notes.map(({ message }) => message)).toEqual([expect.stringContaining('["data"]')]);
});
