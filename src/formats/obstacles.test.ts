import { expect, test } from "vitest";
import { expectRefusal, seeds } from "../../test/expectations.ts";
import { fixture } from "../../test/fixture.ts";
import { dice, shuffled } from "../../test/oracles/dice.ts";
import { write } from "../../test/write.ts";
import { generateBoard } from "../index.ts";
import { readLevel, readLevels, tileStyle, toSvg, toText, writeLevel } from "./index.ts";

const NAMES = [
  "cat",
  "猫",
  "ice cream",
  "6/2",
  "/",
  "a//4",
  "*",
  "3:x",
  "7",
  "#",
  ".",
  '"',
  "قطة",
  "👨‍👩‍👧",
  " ",
  "a,b;c",
  "\n",
  "\u001b",
  "\\",
  "<&>",
  "Board 1 x 2",
  "gravity up",
];
const GRAVITIES = ["none", "down", "left", "split-vertical", "merge"];

/** Each of the four rules is there or not by one bit of the seed, and at least one is. */
function mixed(seed) {
  const random = dice(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const has = (bit) => (((seed % 15) + 1) >> bit) % 2 === 1;
  const words = shuffled(NAMES, random);
  const couples = seeds(3).map((at) => [words[at], pick([words[at], words[at + 3]])]);
  const board = generateBoard({
    seed: `${seed} ${pick(NAMES)}`,
    rows: 4,
    cols: pick([4, 5]),
    kinds: 3,
    walls: pick([0, 2]),
    gaps: pick([0, 2]),
    keepShape: pick([true, false]),
    ice: has(0) ? 3 : 0,
    stacks: has(1) ? 4 : 0,
    partners: has(2) && pick([true, couples, couples]),
    gravitySequence: has(3) ? [pick(GRAVITIES), "up", pick(GRAVITIES)] : [pick(GRAVITIES)],
  });
  const names = board.names ?? (has(2) ? undefined : pick([undefined, couples[0].concat("x")]));
  return { ...board, names, border: pick([true, false]) };
}

const BOARDS = seeds(90).map(mixed);
const played = ({ generator, seed, solution, rating, options, ...board }) => board;

test.each(["json", "jsonl", "tiled", "tmx"])("any mix comes back whole from %s", (format) => {
  for (const board of BOARDS) expect(readLevel(write(board, format))).toEqual(board);
});

test("any mix comes back from text with its kinds, names and rules, alone or in a list", () => {
  for (const board of BOARDS) expect(readLevel(toText(board))).toEqual(played(board));
  expect(readLevels(BOARDS.map((board) => toText(board)).join("\n"))).toEqual(BOARDS.map(played));
});

test("CSV refuses any mix, and names what it cannot hold", () => {
  for (const board of BOARDS) {
    const held = ["frozen", "under", "match", "gravitySequence"].filter((name) => name in board);
    expectRefusal(() => write(board, "csv"), "invalid-input", new RegExp(held.join(".+")));
  }
});

const SMALL = {
  rows: 2,
  cols: 3,
  cells: [1, 2, -1, 3, 0, 2],
  frozen: [1],
  under: [4, 0, 0, 0, 0, 1],
  match: "partner",
  gravitySequence: ["down", "left"],
};

test("text spells ice, stacks and names in the cells", () => {
  expect(toText(SMALL)).toBe(
    "Board 2 x 3, gravity down then left, partners, 1 frozen, 2 stacks, format-version-2\n1/4  *2   #\n  3   . 2/1\n",
  );
  const named = { rows: 1, cols: 2, cells: [1, 2], match: "partner", names: ["6/2", "a b"] };
  expect(toText(named)).toBe('Board 1 x 2, partners, format-version-2\n 1:6//2 "2:a b"\n');
});

test.each([
  ["format-version-2\n1 cat", /line 2 has "cat": from format version 2/],
  ["format-version-2\n1:a 1:b", /calls kind 1 "b"/],
  ["format-version-2\n1 999999999:a", /names for kinds up to 400000/],
  ["down then sideways gravity, format-version-2\n1 1", /sideways/],
  ["format-version-4\n1 ?", /version 4/],
])("faulty text is refused: %j", (text, message) => {
  expect(() => readLevel(`Board 1 x 2, ${text}`)).toThrow(message);
});

test("Lua counts frozen cells from 1, and leaves kinds as they are", () => {
  expect(write(SMALL, "lua")).toMatch(/under = \{\s+4, 0, 0,\s+0, 0, 1,\s+\},\s+frozen = \{ 2 \}/);
});

test("on a board of version 1, fields with those names are a game's own", () => {
  const own = { version: 1, rows: 1, cols: 2, cells: [1, 1], frozen: [0], under: "x", match: 3 };
  for (const format of ["json", "tiled", "tmx"]) {
    expect(readLevel(write(own, format))).toMatchObject(own);
  }
  expect(write(own, "lua")).toContain("frozen = { 0 }");
  expect([write(own, "csv"), toText(own)]).toEqual(["1,1\n", "Board 1 x 2\n1 1\n"]);
  expect(toSvg(own)).toBe(toSvg({ rows: 1, cols: 2, cells: [1, 1] }));
});

test("a chosen gravity replaces a whole sequence with a note, and a chosen border leaves it", () => {
  const board = generateBoard({ seed: 1, rows: 2, cols: 4, gravitySequence: ["down", "left"] });
  const reasons = [];
  const onNote = ({ reason }) => reasons.push(reason);
  const { gravitySequence, ...rest } = played(board);
  const json = write(board, "json");
  expect(readLevel(json, { gravity: "down", onNote })).toEqual({ ...rest, version: 1 });
  expect(readLevel(json, { border: false, onNote })).toMatchObject({ gravitySequence });
  expect(reasons).toEqual(["sequence-replaced"]);
  expect(readLevel(toText(SMALL), { gravity: "up" })).toMatchObject({ version: 2, frozen: [1] });
});

/** Reads the Tiled map of `board`, after `edit` has been given its parts by name. */
function edited(board, edit, options) {
  const map = JSON.parse(write(board, "tiled"));
  const parts = Object.fromEntries([...map.layers, ...map.properties].map((it) => [it.name, it]));
  edit(parts, map);
  return readLevel(JSON.stringify(map), options);
}

test("in Tiled, each obstacle can be painted, erased or retyped", () => {
  const board = { ...SMALL, solution: [] };
  const moved = edited(board, ({ ice, under, gravitySequence }) => {
    ice.data.reverse().unshift(0);
    ice.data.pop();
    under.data = [0, 0, 0, 2, 0, 0];
    gravitySequence.value = "Up, none";
  });
  expect(moved).toMatchObject({
    frozen: [5],
    under: [0, 0, 0, 2, 0, 0],
    gravitySequence: ["up", "none"],
  });
  expect(moved.solution).toBeUndefined();
  const bare = edited(board, ({ ice, under, gravitySequence, match }) => {
    ice.data.fill(0);
    under.data.fill(0);
    gravitySequence.value = "";
    match.value = "";
  });
  expect(bare).toEqual(readLevel("1,2,-1\n3,0,2"));
  const renamed = edited({ ...board, names: ["a", "b", "c", "d"] }, (_, { tilesets }) => {
    tilesets[0].tiles[3].properties[1].value = "D";
  });
  expect(renamed.names).toEqual(["a", "b", "c", "D"]);
});

test.each(["txt", "tmj", "tmx"])("a .%s file of release 1.1 keeps its rules and names", (type) => {
  const stored = (extension) => ({
    ...played(readLevel(fixture(`version-2/board.${extension}`))),
    data: 0,
  });
  expect(stored(type)).toEqual(stored("json"));
});

test("in an infinite map, the layers are lined up by their places", () => {
  const chunk = (x, y, width, data) => [{ x, y, width, height: data.length / width, data }];
  const infinite = (iceX) => (parts) => {
    parts.board.chunks = chunk(-16, 4, 3, parts.board.data);
    parts.under.chunks = chunk(-16, 4, 3, parts.under.data);
    parts.ice.chunks = chunk(iceX, 4, 1, [1]);
  };
  expect(edited(SMALL, infinite(-15))).toMatchObject(SMALL);
  expect(() => edited(SMALL, infinite(0))).toThrow(/layer "ice": it has a tile outside/);
});

test("a designer's own layers are obstacles only if the map says so", () => {
  const reasons = [];
  const onNote = ({ reason }) => reasons.push(reason);
  const withProperties = (properties) => (_, map) => Object.assign(map, { properties });
  expect(edited(SMALL, withProperties([]), { onNote }).version).toBe(1);
  expect(reasons).toEqual(["obstacle-layer-ignored", "obstacle-layer-ignored"]);
  const { frozen, under } = SMALL;
  const saysSo = withProperties([{ name: "obstacles", value: true }]);
  expect(edited(SMALL, saysSo)).toMatchObject({ version: 2, frozen, under });
  expect(() => edited(SMALL, ({ board, ice }) => board.data.fill(ice.data[1]))).toThrow(/ice tile/);
});

test("a picture changes with each rule, and with the kind beneath", () => {
  const changes = [
    {},
    { frozen: [0] },
    { under: [3, 0, 0, 0, 0, 1] },
    { match: undefined },
    { gravitySequence: ["down", "up"] },
  ];
  const drawn = changes.map((change) => toSvg({ ...SMALL, ...change }).replace(/<title>.*/, ""));
  expect(new Set(drawn).size).toBe(changes.length);
});

test("a word shows only which side it is on, even where it names a picture", () => {
  const names = ["cat", "🐱", "dog", "狗"];
  const looks = seeds(4).map((at) => ({
    ...tileStyle(at + 1, names, "partner"),
    label: 0,
    text: 0,
  }));
  expect([looks[0], looks[1]]).toEqual([looks[2], looks[3]]);
  expect([looks[0].icon, looks[1].icon]).toEqual([[], []]);
});

test("a long name is wrapped, and no letter of it is lost", () => {
  for (const name of ["a rather long phrase, ".repeat(9), "W".repeat(200), "汉字，".repeat(60)]) {
    const svg = toSvg({ rows: 1, cols: 1, cells: [1], match: "partner", names: [name] });
    const lines = Array.from(
      svg
        .split("<g")[1]
        .split("</g>")[0]
        .matchAll(/>([^<]+)<\/text/g),
      ([, line]) => line,
    );
    expect(lines.length).toBeGreaterThan(2);
    expect(lines.join("").replace(/ /g, "")).toBe(name.replace(/ /g, ""));
  }
});

test("a huge board's SVG defines each tile once, and its PNG is still spelt out", () => {
  const cells = seeds(60 * 60).map((cell) => 1 + (cell % 3));
  const board = { rows: 60, cols: 60, cells };
  const ids = Array.from(toSvg(board).matchAll(/href="#cell-(\d+)"/g), ([, id]) => Number(id) + 1);
  expect(ids).toEqual(cells);
  expect(writeLevel(board, "png", { rasterize: (svg) => svg })[0].data.includes("<use")).toBe(
    false,
  );
});
