import { expect, test, vi } from "vitest";
import { drawBoard } from "../../test/draw.ts";
import { expectRefusal, frozen, seeds } from "../../test/expectations.ts";
import { bestRoute, generateBoard, generateMap } from "../index.ts";
import {
  drawChart,
  readLevel,
  tileStyle,
  toCommand,
  toJson,
  toSvg,
  toText,
  writeLevel,
} from "./index.ts";

const HOSTILE = '"><script>&\u001b[2J\u202e';

test("text is aligned, even where names are wide, and coloured only on request", () => {
  const board = drawBoard("AB# B.A", { names: ["猫", "ox"], gravity: "down" });
  expect(toText(board)).toBe("Board 2 x 3, gravity down\n猫 ox  #\nox  . 猫\n");
  expect(toText(board, { color: true })).toContain("\u001b[");
});

test("a map's text has a mark for each node, on the line of its floor", () => {
  const map = generateMap({ seed: 1, preset: "bare" });
  const floors = toText(map)
    .split("\n")
    .filter((line) => /^\d/.test(line))
    .reverse();
  expect(floors.map((line) => line.match(/\[M\]/g).length)).toEqual(
    seeds(8).map((floor) => map.nodes.filter((node) => node.floor === floor).length),
  );
});

test("JSON has one board row a line", () => {
  const board = frozen(generateBoard({ seed: 1, rows: 3, cols: 4 }));
  expect(JSON.parse(toJson(board))).toEqual(board);
  expect(toJson(board).match(/^ +\d, \d, \d, \d,?$/gm)).toHaveLength(3);
});

test("tiles differ without colour, past the end of the icons too", () => {
  const pictures = seeds(300).map((kind) => JSON.stringify(tileStyle(kind + 1).icon));
  expect(new Set(pictures).size).toBe(300);
});

test("an SVG shows every link, and a route apart from the rest", () => {
  const map = generateMap({ seed: 1 });
  const count = (svg, group) =>
    svg.split(`class="${group}"`)[1].split("</g>")[0].match(/<path/g).length;
  const links = map.nodes.flatMap(({ next }) => next).length;
  const svg = toSvg(map, { route: bestRoute(map, { elite: 1 }).nodes });
  expect([count(svg, "route"), count(svg, "links")]).toEqual([15, links - 15]);
  expectRefusal(() => toSvg(map, { route: [0, 40] }), "invalid-input", /not linked/);
});

test("users' text cannot become markup or steer a terminal", () => {
  const map = generateMap({
    seed: HOSTILE,
    rooms: { [HOSTILE]: { label: HOSTILE, color: HOSTILE, icon: HOSTILE } },
  });
  const board = { ...generateBoard({ seed: HOSTILE, kinds: 1 }), names: [HOSTILE] };
  for (const level of [map, board]) {
    expect(toSvg(level)).not.toMatch(/<script|&(?!amp;|lt;|gt;|quot;)/);
    for (const text of [toSvg(level), toText(level), toJson(level)]) {
      expect([text.includes("\u001b"), text.includes("\u202e")]).toEqual([false, false]);
    }
  }
});

test.each(["=1+1", "+1", "-x", "@SUM(A1)", "1-2", "007", "TRUE", "MAR1", "Sept2"])(
  "a spreadsheet is told that %s is text",
  (name) => {
    expect(writeLevel(drawBoard("AA", { names: [name] }), "csv")[0].data).toBe(
      `'${name},'${name}\n`,
    );
  },
);

test("a format that cannot hold a level, or lacks its rasteriser, says what to do", () => {
  expectRefusal(
    () => writeLevel(generateMap(), "csv"),
    "invalid-input",
    /csv cannot hold a map: choose/,
  );
  expectRefusal(() => writeLevel(generateBoard(), "png"), "invalid-input", /pass rasterize/);
});

test("CSV says when it cannot keep a name", () => {
  const reasons = [];
  const onNote = ({ reason }) => reasons.push(reason);
  writeLevel(drawBoard("AABB", { names: ["a\tb\nc", "\u001b"] }), "csv", { onNote });
  expect(reasons).toEqual(["name-not-kept"]);
});

test("captions, legends and charts can be in Chinese, and a room's own label stays", () => {
  const map = generateMap({ seed: 1, rooms: { monster: {}, rest: { label: "Inn" } } });
  for (const picture of [toSvg(map, { language: "zh" }), toText(map, { language: "zh" })]) {
    expect(picture).toMatch(/15 层的地图，种子.*怪物.*Inn.*首领/s);
  }
  expect(toSvg(drawBoard("AA"), { language: "zh" })).toContain("1 × 2 的棋盘");
  expect(drawChart([{ name: "a", first: 0, levels: 1 }], [], "zh")).toContain("关卡");
  expectRefusal(() => readLevel(toText(map, { language: "zh" })), "invalid-input", /of a map/);
});

test("an engine with no Intl.Segmenter draws and reads the same", () => {
  const names = ["👨‍👩‍👧", "🇨🇳", "e\u0301", "👍🏽", "猫", "1️⃣"];
  const results = () => [toSvg(drawBoard("ABCDEF", { names })), readLevel(names.join(""))];
  const usual = results();
  for (const intl of [{}, undefined]) {
    vi.stubGlobal("Intl", intl);
    const bare = results();
    vi.unstubAllGlobals();
    expect(bare).toEqual(usual);
  }
});

test("a command is quoted for the shell", () => {
  expect(toCommand("board", { seed: "it's", border: false })).toBe(
    "pathloom board --seed 'it'\\''s' --no-border",
  );
});

test("a room's color that cannot be read is noted wherever the room is drawn in color", () => {
  const rooms = { monster: { weight: 3, color: "teal" }, 商店: { weight: 1, color: "tael" } };
  const map = generateMap({ seed: 1, floors: 4, rooms, distinctForks: false });
  const notesOf = (format, options) => {
    const notes = [];
    const onNote = ({ message }) => notes.push(message);
    writeLevel(map, format, { ...options, rasterize: () => "", onNote });
    return notes;
  };
  const noted = [expect.stringContaining('the color "tael" of room "商店" could not be read')];
  for (const format of ["svg", "png", "dot"]) expect(notesOf(format)).toEqual(noted);
  expect(notesOf("text", { color: true })).toEqual(noted);
  expect([...notesOf("text"), ...notesOf("json")]).toEqual([]);
});
