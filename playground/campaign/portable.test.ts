import { posix } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { portable } from "./portable.ts";

test("a campaign whose files are within its folder stays as it is", () => {
  const text = "stages: [{ files: [./made/a.csv] }]";
  const moved = portable(text, ["made/a.csv"]);
  expect([moved.text, moved.placeOf("made/a.csv")]).toEqual([text, "made/a.csv"]);
});

test("files from outside move inside, apart, and still find each other", () => {
  const text = String.raw`stages: # mine
  - { name: ../a.tmx, files: [../a.tmx, a.tmx, '..\..\a.tmx', /home/a.tmx, 'C:\work\a.tmx'] }`;
  const paths = ["../a.tmx", "a.tmx", "../../a.tmx", "/home/a.tmx", "C:/work/a.tmx"];
  const moved = portable(text, [...paths, "../tiles.tsx"]);
  const [{ name, files }] = parse(moved.text).stages;
  expect([name, moved.text.includes("# mine")]).toEqual(["../a.tmx", true]);
  expect(files).toEqual(paths.map(moved.placeOf));
  expect(new Set(files.filter((path) => /^files\/[\w/]+\.tmx$/.test(path))).size).toBe(5);
  expect(posix.join(files[1], "../../tiles.tsx")).toBe(moved.placeOf("../tiles.tsx"));
});

test("a game's own data stays as it is, though it names a file that moves", () => {
  const text = "stages: [{ files: [../a.csv], data: { file: ../a.csv } }]";
  const [stage] = parse(portable(text, ["../a.csv"]).text).stages;
  expect(stage).toEqual({ files: ["files/a.csv"], data: { file: "../a.csv" } });
});

test("a path moves wherever its anchor lies", () => {
  const text =
    "stages: [{ data: { list: &words { file: ../a.csv } }, board: { partners: *words } }]";
  const [stage] = parse(portable(text, ["../a.csv"]).text).stages;
  expect(stage.board).toEqual({ partners: { file: "files/a.csv" } });
});
