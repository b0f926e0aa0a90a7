import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { draftPath } from "../../src/cli/output/drafts.ts";
import { generateBoard } from "../../src/index.ts";
import { MAIN, pathloom } from "../command.ts";
import { fixtureBytes } from "../fixture.ts";
import { scratchFolder } from "../scratch.ts";

const onUnix = test.skipIf(process.platform === "win32");
const stage = (name, levels, board = { rows: 4, cols: 4 }) => ({ name, levels, board });
const campaign = (seed, ...stages) => JSON.stringify({ seed, stages });
const cycle = [["oo"], ["o#o"], ["oo"]];
const FILES = {
  "before.yaml": campaign("s", stage("intro", 3), stage("hard", 3)),
  "shrunk.yaml": campaign("s", stage("intro", 1), stage("hard", 3)),
  "fails.yaml": campaign(
    "new",
    stage("intro", 3),
    stage("hard", 3, { shape: { cycle }, border: false }),
  ),
  "campaign.svg": campaign("s", stage("intro", 1)),
  "board.json": JSON.stringify(generateBoard({ seed: 1, rows: 2, cols: 4 })),
  "own.json": '{"rows":2,"cols":2,"cells":[1,1,2,2],"timeLimit":90}',
  "shape.txt": "oo\noo\n",
  "rules.yaml": "floors: 4",
};

function project() {
  const cwd = scratchFolder(Object.entries(FILES).map(([name, data]) => ({ name, data })));
  const read = (name) => fs.readFileSync(join(cwd, name), "utf8");
  const list = (folder = ".") => fs.readdirSync(join(cwd, folder)).sort();
  const snapshot = (folder = ".") =>
    Object.fromEntries(list(folder).map((name) => [name, read(join(folder, name))]));
  return { cwd, read, list, snapshot, run: (args) => pathloom(args, { cwd }) };
}

test.each([
  "pack before.yaml -o before.yaml",
  "pack campaign.svg --chart campaign.svg",
  "check own.json board.json -o ./board.json",
  "check board.json --rules rules.yaml -o rules.yaml",
  "check *.json -o board.json",
  "solve board.json -o board.json",
  "rate board.json -o board.json",
  "board --shape shape.txt -o shape.txt",
  "map --rules rules.yaml -o rules.yaml",
  "convert board.json -f svg -o board.json",
  "convert board.json -f csv -o board.json",
])("%s is refused, and the input stays", (args) => {
  const { run, snapshot } = project();
  expect(run(args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is (an|the) input/),
  });
  expect(snapshot()).toEqual(FILES);
});

onUnix("an input is known through a link, a redirection or a folder", () => {
  const { cwd, run, read } = project();
  fs.symlinkSync("board.json", join(cwd, "link.json"));
  expect(run("solve board.json -o link.json").status).toBe(2);
  expect(run("convert board.json -f json -o ./").status).toBe(2);
  for (const rest of ["- -o board.json < board.json", "board.json >> board.json"]) {
    const args = ["-c", `"$0" "$1" solve ${rest}`, process.execPath, MAIN];
    expect(spawnSync("sh", args, { cwd }).status).toBe(2);
  }
  expect(read("board.json")).toBe(FILES["board.json"]);
});

test("convert may replace its input with the same level", () => {
  const { run, read } = project();
  expect(run("convert board.json -o board.json").status).toBe(0);
  expect(read("board.json")).not.toBe(FILES["board.json"]);
  expect(JSON.parse(read("board.json"))).toEqual(JSON.parse(FILES["board.json"]));
});

test("a pack with a failed level leaves its folder as it was, and keeps the rest beside it", () => {
  const { run, list, snapshot } = project();
  run("pack before.yaml -f lua -o lv/");
  const before = snapshot("lv");
  expect(run("pack fails.yaml -f lua -o lv/").status).toBe(2);
  expect(snapshot("lv")).toEqual(before);
  expect(list("lv.incomplete")).toHaveLength(5);
  run("pack fails.yaml -f lua -o fresh/");
  expect(list()).not.toContain("fresh");
});

test("a name that is taken by a folder stops a pack before any file moves", () => {
  const { cwd, run, list } = project();
  fs.mkdirSync(join(cwd, "lv/004-hard.lua"), { recursive: true });
  expect(run("pack before.yaml -f lua -o lv/").stderr).toMatch(/cannot write .*004-hard.lua/);
  expect(list("lv")).toEqual(["004-hard.lua"]);
});

test("stale levels are named, and --clean removes those alone", () => {
  const { cwd, run, list } = project();
  run("pack before.yaml -f lua -o lv/");
  const own = ["005-hard.json", "100-cheats.lua", "init.lua"];
  for (const name of own) fs.writeFileSync(join(cwd, "lv", name), "return {}");
  expect(run("pack shrunk.yaml -f lua -o lv/").stderr).toMatch(
    /^note: .*4 stale files.*: 001-intro.lua, 002-intro.lua, 004-hard.lua, 005-hard.lua$/m,
  );
  expect(list("lv")).toHaveLength(11);
  run("pack shrunk.yaml -f lua -o lv/ --clean");
  expect(list("lv")).toEqual([
    "000-intro.lua",
    "001-hard.lua",
    "002-hard.lua",
    "003-hard.lua",
    ...own,
  ]);
});

test.each([
  ["board --rows 2 --cols 2", "csv", "item,price\r\nbomb,3\r\n"],
  ["board --rows 2 --cols 2", "svg", "<svg><title>Logo</title></svg>"],
  ["board --rows 2 --cols 2", "png", "\x89PNG of a logo"],
  ["map --floors 3 --lang zh", "dot", "digraph { a -> b }"],
])("%s -f %s --clean spares a file that is only named like a level", (make, format, data) => {
  const { cwd, run, list } = project();
  run(`${make} -n 2 -f ${format} -o lv/`);
  const [first] = list("lv");
  fs.writeFileSync(join(cwd, `lv/100-own.${format}`), data);
  run(`${make} -n 1 -f ${format} -o lv/ --clean`);
  expect(list("lv")).toEqual([first, `100-own.${format}`]);
});

test("shards share a folder, and a stale Tiled map takes its tileset with it", () => {
  const { run, list } = project();
  run("pack before.yaml -f tiled -o lv/");
  for (const part of [1, 2]) run(`pack shrunk.yaml -f tiled -o lv/ --clean --shard ${part}/2`);
  const stems = ["000-intro", "001-hard", "002-hard", "003-hard"];
  expect(list("lv")).toEqual(stems.flatMap((stem) => [`${stem}.tileset.png`, `${stem}.tmj`]));
});

test("convert keeps off an input of which any part would be lost, and no other", () => {
  const { cwd, run, read } = project();
  const convert = (name, data) => {
    if (data !== undefined) fs.writeFileSync(join(cwd, name), data);
    const before = read(name);
    const { status } = run(`convert ${name} --gravity down -o ${name}`);
    return [status, read(name) === before];
  };
  const sample = (name) => fixtureBytes(`reading/${name}`);
  for (const name of [
    "art.tmx",
    "two-sheets.xlsx",
    "merged.xlsx",
    "ice-layer.tmj",
    "headers.csv",
  ]) {
    expect(convert(name, sample(name)), name).toEqual([2, true]);
  }
  expect(convert("titled.txt", "By Mei\n1 1 2\n2 3 3")).toEqual([2, true]);
  expect(convert("twice.json", '{"a":"x","a":"y","rows":1,"cols":2,"cells":[1,1]}')).toEqual([
    2,
    true,
  ]);
  expect(convert("plain.csv", "\ufeff猫,.,猫\r\n#,,0\r\n")).toEqual([0, false]);
  run("board --rows 2 --cols 4 -o made.tmx");
  for (const name of ["made.tmx", "own.json"]) expect(convert(name), name).toEqual([0, false]);
});

test("no workbook is written over, nor an input whose encoding is a guess", () => {
  const { cwd, run, read } = project();
  fs.writeFileSync(join(cwd, "book.xlsx"), "sheets");
  expect(run("convert own.json -f csv -o book.xlsx").stderr).toMatch(/names a workbook/);
  expect(read("book.xlsx")).toBe("sheets");
  fs.writeFileSync(join(cwd, "big5.csv"), Buffer.from("bfdf2cbfdf", "hex"));
  expect(run("convert big5.csv -o big5.csv").stderr).toMatch(/give --encoding/);
  run("convert big5.csv --encoding big5 -o big5.csv");
  expect(read("big5.csv")).toBe("\ufeff貓,貓\n");
});

test("a tileset's picture is replaced or cleaned away only if nobody has edited it", () => {
  const { cwd, run, list } = project();
  const edit = (name) => {
    const png = fs.readFileSync(join(cwd, name));
    png[99] ^= 1;
    fs.writeFileSync(join(cwd, name), png);
  };
  const small = "board --rows 2 --cols 4 -f tmx";
  expect([2, 3].map((kinds) => run(`${small} --kinds ${kinds} -o a.tmx`).status)).toEqual([0, 0]);
  run(`${small} -n 3 -o lv/`);
  ["a.tileset.png", "lv/002-board.tileset.png"].forEach(edit);
  for (const args of ["convert a.tmx -o a.tmx", `${small} -n 3 -o lv/`]) {
    expect(run(args).stderr).toMatch(/tileset.png may have been edited/);
  }
  run(`${small} -n 1 -o lv/ --clean`);
  expect(list("lv")).toEqual(["000-board.tileset.png", "000-board.tmx", "002-board.tileset.png"]);
});

test("a dead run's draft is cleared by the next", () => {
  const { cwd, run, list } = project();
  const { pid } = run("--version");
  const drafts = [pid, process.pid].map((id) =>
    basename(draftPath(".")).replace(/-\d+-(?=\w+$)/, `-${id}-`),
  );
  for (const name of drafts) fs.mkdirSync(join(cwd, name));
  run("board -o a.json");
  expect(list().filter((name) => name.startsWith("."))).toEqual([drafts[1]]);
});

test.each(["json", "jsonl", "txt"])("a list in .%s is read back", (extension) => {
  const { run } = project();
  run(`board -n 3 --rows 4 --cols 4 -o l.${extension}`);
  expect(run(`check l.${extension}`).stdout).toBe("checked 3 levels: no problems\n");
});

onUnix("a link is written through, even one that dangles", () => {
  const { cwd, run, read, list } = project();
  fs.symlinkSync("made/real.json", join(cwd, "link.json"));
  fs.symlinkSync("made/levels", join(cwd, "lv"));
  run("board --seed 1 -o link.json");
  run("board -n 2 -f lua -o lv/");
  expect(JSON.parse(read("made/real.json")).seed).toBe("1");
  expect(list("made/levels")).toEqual(["000-board.lua", "001-board.lua"]);
  expect(["link.json", "lv"].map((name) => fs.lstatSync(join(cwd, name)).isSymbolicLink())).toEqual(
    [true, true],
  );
});

test.skipIf(!fs.existsSync("/dev/full")).each(["--help", "board --help", "--version", "board"])(
  "%s on a full disk is a plain error",
  (args) => {
    const full = fs.openSync("/dev/full", "w");
    const { status, stderr } = pathloom(args, { stdio: ["ignore", full, "pipe"] });
    fs.closeSync(full);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^error: cannot write .*space.*\n$/),
    ]);
  },
);
