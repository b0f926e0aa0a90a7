import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { fixtureBytes } from "../fixture.ts";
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

const sample = (name) => fixtureBytes(`reading/${name}`);

test.each([
  ["two-sheets.xlsx", 1, /checked 2 levels: 1 with problems/],
  ["two-boards.csv", 1, /checked 2 levels: 1 with problems/],
  ["gravity-line.csv", 1, /1 with problems/],
  ["ice-layer.tmj", 3, /"ice" was passed over.*\[unchecked\]\nchecked 1 level: 1 passed; 1 part/],
  ["level.tmx", 3, /"fruit.tsx" is missing/],
  ["art.tmx", 0, /no problems/],
])("check of %s exits %i", (name, status, said) => {
  const result = pathloom("check -", { input: sample(name) });
  expect(result).toMatchObject({ status, stdout: expect.stringMatching(said) });
});

test.each([
  [{ grid2: [[1, 2]] }, 3],
  [{ bonus: { tiles: [[1, 2]] } }, 3],
  [{ next: { rows: 1, cols: 2, cells: [1, 2] } }, 3],
  [{ level: 4, rewards: [["gold", 5]], data: { grid: [[1, 2]] } }, 0],
])("check of a game's own JSON with %j beside its grid exits %i", (fields, status) => {
  const input = JSON.stringify({ grid: [[2, 2]], ...fields });
  expect(pathloom("check -", { input }).status).toBe(status);
});

test("check of a folder names what may hold a level or a rule, and minds no lock file", () => {
  const files = {
    "~$level.xlsx": "\x03Mei\0",
    "package.json": '{"name": "game"}',
    "own.json": '{"version":1,"rows":1,"cols":2,"cells":[1,1],"Gravity":"up","stars":[1,2]}',
    "bundle.json": '{"easy": [[1,1],[2,2]]}',
    "old.xls": "",
  };
  const cwd = scratchFolder(Object.entries(files).map(([name, data]) => ({ name, data })));
  const { status, stdout } = pathloom("check . -f json", { cwd });
  const found = JSON.parse(stdout).map(
    ({ file, problems }) => `${file} ${problems[0]?.code ?? "ok"}`,
  );
  const expected = [
    "bundle.json unchecked",
    "old.xls unchecked",
    "own.json ok",
    "own.json unchecked",
  ];
  expect([status, found]).toEqual([3, expected]);
});

test("the readers are loaded only when a file is read", () => {
  function loadsReaders(args) {
    const { stderr } = pathloom(args, { env: { NODE_DEBUG: "esm" }, input: "11" });
    const loaded = Array.from(new Set(stderr.match(/file:\S+?\.js\b/g)), (url) => new URL(url));
    return loaded.some((url) => readFileSync(url, "utf8").includes("`file-is-not-text`"));
  }
  expect(["--help", "board", "map", "check -"].map(loadsReaders)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});
