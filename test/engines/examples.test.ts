import { cpSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.ts";
import { findProgram, runProgram } from "./programs.ts";

const START_AND_END = [
  "Board: playing (R reshuffles). Room: none yet.",
  "Board: won (R reshuffles). Room: boss.",
];
const statusLines = ({ stdout }) => stdout.split("\n").filter((line) => line.startsWith("Board:"));

function copyExample(name) {
  const folder = scratchFolder();
  cpSync(`examples/${name}`, folder, { recursive: true });
  return folder;
}

test.each([["love", "pathloom.lua"]])("the %s example has today's runtime", (name, file) => {
  expect(readFileSync(`examples/${name}/${file}`, "utf8")).toBe(
    readFileSync(`runtimes/${file}`, "utf8"),
  );
});

test("in LÖVE, clicks clear the board and walk the map", () => {
  const folder = copyExample("love");
  renameSync(join(folder, "main.lua"), join(folder, "example.lua"));
  cpSync("test/engines/drive-love.lua", join(folder, "main.lua"));
  expect(statusLines(runProgram("xvfb-run", ["-a", findProgram("love"), folder]))).toEqual(
    START_AND_END,
  );
});
