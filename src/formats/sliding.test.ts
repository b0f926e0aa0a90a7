/** Boards of format version 3, which have drawn or shifting gravity. */
import { expect, test } from "vitest";
import { expectRefusal, seeds } from "../../test/expectations.ts";
import { mixedBoard } from "../../test/mixed-boards.ts";
import { write } from "../../test/write.ts";
import { readLevel, readLevels, toSvg, toText } from "./index.ts";

const BOARDS = seeds(150).map((seed) => readLevel(JSON.stringify(mixedBoard(seed))));
const SMALL = { rows: 2, cols: 2, cells: [1, 1, 2, 2], gravityMap: ["v.", "<>"], settle: "shift" };

test.each(["json", "jsonl", "text", "tiled", "tmx"])("any mix comes back from %s", (format) => {
  for (const board of BOARDS) expect(readLevel(write(board, format))).toEqual(board);
});

test("CSV refuses them by the rule's name, and Lua has a row of arrows a line", () => {
  expectRefusal(() => write(SMALL, "csv"), "invalid-input", /gravityMap.+settle/);
  expect(write(SMALL, "lua")).toMatch(/gravityMap = \{\s+"v\.",\s+"<>",\s+\},\s+settle = "shift"/);
});

test("text has the arrows under the cells, in a list too", () => {
  const text =
    "Board 2 x 2, gravity as drawn, settle shift, format-version-3\n1 1\n2 2\n\nv .\n< >\n";
  expect(toText(SMALL)).toBe(text);
  expect(readLevels(BOARDS.map((board) => toText(board)).join("\n"))).toEqual(BOARDS);
  expectRefusal(() => readLevel(text.replace("< >\n", "")), "invalid-input", /gravityMap/);
  expectRefusal(() => readLevel(text.replace("shift", "slide")), "invalid-input", /settle/);
});

test.each([",", ";", "\t"])("a sheet saved with %j keeps them under a caption", (separator) => {
  const caption = "Board 2 x 2, gravity as drawn, settle shift, format-version-3";
  const first = separator === "," ? `"${caption}"` : caption;
  const rows = [`${first}|`, "*1|2/2", "|1", "|", "v|", "←|>"];
  expect(readLevel(rows.join("\n").replaceAll("|", separator))).toMatchObject({
    ...SMALL,
    cells: [1, 2, 0, 1],
    under: [0, 2, 0, 0],
    frozen: [0],
  });
});

test.each(["gravity left, settle shift", "gravity as drawn"])("a title cannot say %s", (title) => {
  expectRefusal(() => readLevel(`${title}\n1 1 3\n2 2 3`), "invalid-input", /caption/);
});

test("a chosen gravity replaces the drawing, and must suit the settling", () => {
  const read = (board, gravity) => readLevel(JSON.stringify(board), { gravity });
  expect(read({ ...SMALL, settle: "pack" }, "up")).toEqual(readLevel("gravity: up\n1,1\n2,2"));
  expect(read(SMALL, "up")).toMatchObject({ version: 3, gravity: "up", settle: "shift" });
  expect(() => read(SMALL, "merge")).toThrow(/shift/);
});

test("on a board of version 2, fields with those names are a game's own", () => {
  const plain = { version: 2, rows: 1, cols: 2, cells: [1, 1], frozen: [0] };
  const own = { ...plain, gravityMap: 7, settle: "soon" };
  for (const format of ["json", "tiled"]) expect(readLevel(write(own, format))).toMatchObject(own);
  expect([toText(own), toSvg(own)]).toEqual([toText(plain), toSvg(plain)]);
});

test("in Tiled, arrows can be painted, turned and erased", () => {
  function edited(paint, settle = "shift") {
    const map = JSON.parse(write({ ...SMALL, seed: "s" }, "tiled"));
    const layer = map.layers.find(({ name }) => name === "gravity");
    layer.data = paint(layer.data[0]);
    map.properties.find(({ name }) => name === "settle").value = settle;
    return readLevel(JSON.stringify(map));
  }
  // Tiled's flags for a quarter, a half and three quarters of a turn clockwise.
  const turned = edited((down) =>
    [0, 0xa000_0000, 0xc000_0000, 0x6000_0000].map((it) => it + down),
  );
  expect([turned.gravityMap, turned.seed]).toEqual([["v<", "^>"], undefined]);
  expect(edited(() => [0, 0, 0, 0], "pack")).toEqual(readLevel("1,1\n2,2"));
  expectRefusal(() => edited(() => [1, 0, 0, 0]), "invalid-input", /tile 1 is no arrow/);
});

test("a picture shows each arrow, and says that tiles shift", () => {
  const drawn = [..."^v<>."].map((arrow) => toSvg({ ...SMALL, gravityMap: [`${arrow}.`, ".."] }));
  expect(new Set(drawn).size).toBe(5);
  expect(drawn[0]).toContain("settle shift");
});
