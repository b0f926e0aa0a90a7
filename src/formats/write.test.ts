import { expect, test } from "vitest";
import { drawBoard } from "../../test/draw.ts";
import { expectRefusal, frozen, seeds } from "../../test/expectations.ts";
import { bestRoute, generateBoard, generateMap } from "../index.ts";
import { tileStyle, toCommand, toJson, toSvg, toText, writeLevel } from "./index.ts";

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

test.each(["=1+1", "+1", "-x", "@SUM(A1)", "1-2", "007", "TRUE"])(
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

test("a command is quoted for the shell", () => {
  expect(toCommand("board", { seed: "it's", border: false })).toBe(
    "pathloom board --seed 'it'\\''s' --no-border",
  );
});
