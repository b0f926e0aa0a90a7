import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const convert = (flags, input) => pathloom(`convert - --format json ${flags}`.trim(), { input });
const cellsOf = ({ stdout }) => JSON.parse(stdout).cells;

test("a reader's note goes to standard error, and a flag settles the matter", () => {
  const input = "0,-1,1\n1,-1,0";
  expect(convert("", input).stderr).toMatch(/^note: standard input: -1 was read as a wall/);
  expect(convert("--lang zh", input).stderr).toMatch(/^提示：标准输入：-1 被当作墙/);
  const settled = convert("--empty -1", input);
  expect([cellsOf(settled), settled.stderr]).toEqual([[1, 0, 2, 2, 0, 1], ""]);
  expect(cellsOf(convert("--wall W", "A W A"))).toEqual([1, -1, 1]);
});

test("a shape is read with the marks and the gravity that the flags give", () => {
  const shape = (flags, input) => pathloom(`board --shape - -f json ${flags}`, { input });
  expect(cellsOf(shape("--empty ~", "o~o"))).toEqual([1, 0, 1]);
  const ring = "0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0";
  expect(shape("--gravity down", ring).stderr).toMatch(/^note: .*slide/);
  expect(shape("--gravity none", ring).stderr).toBe("");
});

test("a tileset is found from the map's folder, and is an input too", () => {
  const layer = { type: "tilelayer", name: "tiles", width: 3, height: 1, data: [1, 2, 1] };
  const tilesets = [{ firstgid: 1, source: "../art/tiles.tsj" }];
  const map = {
    type: "map",
    orientation: "orthogonal",
    width: 3,
    height: 1,
    layers: [layer],
    tilesets,
  };
  const tileset = {
    type: "tileset",
    name: "tiles",
    tilecount: 2,
    tiles: [1, -1].map((value, id) => ({ id, properties: [{ name: "kind", type: "int", value }] })),
  };
  const cwd = scratchFolder([
    { name: "maps/a.tmj", data: JSON.stringify(map) },
    { name: "art/tiles.tsj", data: JSON.stringify(tileset) },
  ]);
  expect(cellsOf(pathloom("convert maps/a.tmj -f json", { cwd }))).toEqual([1, -1, 1]);
  expect(pathloom("convert maps/a.tmj -f json -o art/tiles.tsj", { cwd }).stderr).toMatch(
    /is an input/,
  );
  expect(convert("", JSON.stringify(map)).stderr).toMatch(/^note: .*tiles.tsj.* is missing/);
});

test("--out x.tmx writes TMX, which is read back", () => {
  const cwd = scratchFolder();
  pathloom("board --seed 1 --out x.tmx", { cwd });
  expect(readFileSync(join(cwd, "x.tmx"), "utf8")).toMatch(/^<\?xml.*\s<map /);
  const made = pathloom("board --seed 1 -f json");
  expect(cellsOf(pathloom("convert x.tmx -f json", { cwd }))).toEqual(cellsOf(made));
});

test("a workbook is read", () => {
  const cells = [1, 2, 2, 1].map((kind, at) => `<c r="${"ABCD"[at]}1"><v>${kind}</v></c>`).join("");
  const parts = {
    "xl/workbook.xml":
      '<workbook><sheets><sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>',
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData><row r="1">${cells}</row></sheetData></worksheet>`,
  };
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  expect(cellsOf(convert("", zipSync(Object.fromEntries(files))))).toEqual([1, 2, 2, 1]);
});

test("a game's own fields are kept, or else a note names them", () => {
  const input = '{"rows":2,"cols":2,"cells":[1,1,2,2],"timeLimit":90}';
  expect(JSON.parse(convert("", input).stdout).timeLimit).toBe(90);
  expect(pathloom("convert - -f csv", { input }).stderr).toMatch(/^note: csv .*timeLimit/);
});
