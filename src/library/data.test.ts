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
  ["text", "mine"],
  ["a list", [1]],
  ["null", null],
  ["a function", { onWin() {} }],
  ["a BigInt", { id: 1n }],
  ["NaN", { times: [Number.NaN] }],
  ["a ring", ring],
  ["a billion shared parts", doubling],
  ["too deep", nested(33)],
  ["too large", { s: "x".repeat(99_998) }],
])("a level whose data is %s opens without it, as in 1.0", (_, data) => {
  expect(checkBoard({ ...board, data })).toEqual([]);
  expect(new BoardGame({ ...board, data }).save().board).toEqual(board);
  expect(new MapRun(onMap(data)).save().map).toEqual(map);
});

test("recorded options may hold what JSON cannot, as in 1.0", () => {
  const game = new BoardGame({ ...board, options: { rows: 2, onWin() {} } });
  expect(game.save().board.options).toEqual({ rows: 2 });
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
