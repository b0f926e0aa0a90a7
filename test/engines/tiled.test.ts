import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readLevel, tileStyle, writeLevel } from "../../src/formats/index.ts";
import { generateBoard, generateMap } from "../../src/index.ts";
import { scratchFolder } from "../scratch.ts";
import { rasterize, readPng } from "./pixels.ts";
import { runProgram } from "./programs.ts";

const HOSTILE = '种子 "<&>\\\n';
const board = {
  ...generateBoard({
    seed: HOSTILE,
    shape: ["oo#o", "o.oo"],
    keepShape: true,
    kinds: 3,
    gravity: "merge",
    border: false,
  }),
  names: ["猫", HOSTILE, "cat"],
  timeLimit: 90,
};

const obstacles = generateBoard({
  seed: 1,
  rows: 4,
  cols: 4,
  walls: 2,
  ice: 3,
  stacks: 4,
  partners: [
    ["猫", HOSTILE],
    ["6/2", "3"],
  ],
  gravitySequence: ["down", "left"],
});

const drawn = readLevel("Board 2 x 2, gravity as drawn, settle shift\n1 1\n2 2\n\nv .\n< ^");

const exportTo = (level, format = "tiled") =>
  scratchFolder(writeLevel(level, format, { name: "level", rasterize }));

/** Opens a file in Tiled, and saves it again as JSON. */
function resave(cwd, name) {
  runProgram("tiled", ["--export-map", "json", name, "saved.tmj"], { cwd });
  return readFileSync(join(cwd, "saved.tmj"), "utf8");
}

test.each([
  ["tiled", "level.tmj"],
  ["tmx", "level.tmx"],
])("Tiled draws each tile of a board in %s from the tileset", (format, name) => {
  const cwd = exportTo(board, format);
  runProgram("tmxrasterizer", [name, "out.png"], { cwd });
  const { width, colorAt } = readPng(join(cwd, "out.png"));
  expect(width).toBe(4 * 56);
  board.cells.forEach((kind, cell) => {
    if (kind > 0)
      expect(colorAt((cell % 4) * 56 + 5, Math.floor(cell / 4) * 56 + 26)).toBe(
        tileStyle(kind).color,
      );
  });
});

test.each([
  ["board", board],
  ["board with obstacles", obstacles],
  ["board with drawn gravity", drawn],
  ["map", generateMap({ seed: HOSTILE, rooms: { [HOSTILE]: { label: HOSTILE }, b: {} } })],
])("a %s comes back whole after Tiled has saved it", (_, level) => {
  const cwd = exportTo(level);
  runProgram("tiled", ["--export-map", "tmx", "level.tmj", "level.tmx"], { cwd });
  expect(readLevel(readFileSync(join(cwd, "level.tmx")))).toEqual(level);
  expect(readLevel(resave(cwd, "level.tmx"))).toEqual(level);
  expect(readLevel(resave(exportTo(level, "tmx"), "level.tmx"))).toEqual(level);
});

test("a board edited in Tiled keeps its rules and names, and loses its old solution", () => {
  const cwd = exportTo(board);
  const file = JSON.parse(readFileSync(join(cwd, "level.tmj"), "utf8"));
  file.layers[0].data[0] = 0;
  writeFileSync(join(cwd, "level.tmj"), JSON.stringify(file));
  const { solution, seed, options, generator, ...kept } = board;
  expect(readLevel(resave(cwd, "level.tmj"))).toEqual({
    ...kept,
    cells: [0, ...board.cells.slice(1)],
  });
});

test("Tiled draws ice over the frozen tiles, and over no other", () => {
  const icy = generateBoard({ seed: 1, rows: 4, cols: 4, ice: 5 });
  const cwd = exportTo(icy, "tmx");
  runProgram("tmxrasterizer", ["level.tmx", "out.png"], { cwd });
  const { colorAt } = readPng(join(cwd, "out.png"));
  const rims = icy.cells.map((_, cell) =>
    colorAt((cell % 4) * 56 + 3, Math.floor(cell / 4) * 56 + 30),
  );
  expect(rims.flatMap((color, cell) => (color === "#0b8fe0" ? cell : []))).toEqual(icy.frozen);
});

const FLIPPED = 0x8000_0000;

test.each([
  ["CSV", {}],
  ["base64", { encoding: "base64", compression: "" }],
  ["zlib", { encoding: "base64", compression: "zlib" }],
  ["gzip", { encoding: "base64", compression: "gzip" }],
  ["zstd", { encoding: "base64", compression: "zstd" }],
  ["infinite", { infinite: true }],
])(
  "a designer's own map is read as Tiled saves it: %s",
  (name, { infinite = false, compression }) => {
    const cwd = exportTo(board);
    const gids = [1, 2, 0, 2 + FLIPPED, 0, 1];
    writeFileSync(
      join(cwd, "own.tsx"),
      '<tileset name="own" tilewidth="56" tileheight="56"><image source="level.tileset.png"/><tile id="1"><properties><property name="kind" type="int" value="-1"/></properties></tile></tileset>',
    );
    // Tiled keeps the layer format of the last layer that it read, so an empty one selects it.
    const format =
      compression === undefined
        ? ""
        : `<layer name="empty" width="3" height="2">${emptyData(compression)}</layer>`;
    writeFileSync(
      join(cwd, "own.tmx"),
      `<map orientation="orthogonal" width="3" height="2" tilewidth="56" tileheight="56" infinite="${Number(infinite)}">
      <properties><property name="gravity" value="down"/></properties>
      <tileset firstgid="1" source="own.tsx"/>
      <group name="group"><layer name="Tile Layer 1" width="3" height="2"><data encoding="csv">${gids}</data></layer></group>
      ${format}
    </map>`,
    );
    const saved = resave(cwd, "own.tmx");
    expect(saved).toContain(infinite ? "chunks" : name === "CSV" ? "[1, 2, 0" : name);
    runProgram("tiled", ["--export-map", "tmx", "own.tmx", "saved.tmx"], { cwd });
    const sideFile = (path) => readFileSync(join(cwd, path));
    for (const source of [saved, sideFile("saved.tmx")]) {
      expect(readLevel(source, { sideFile })).toMatchObject({
        rows: 2,
        cols: 3,
        gravity: "down",
        cells: [1, -1, 0, -1, 0, 1],
      });
    }
  },
);

function emptyData(compression) {
  const zeros = Buffer.alloc(24);
  // A Zstandard frame of one block, which is one byte repeated.
  const zstd = Buffer.from("28b52ffd2018c3000000", "hex");
  const packed = { "": zeros, zlib: deflateSync(zeros), gzip: gzipSync(zeros), zstd }[compression];
  return `<data encoding="base64" compression="${compression}">${packed.toString("base64")}</data>`;
}
