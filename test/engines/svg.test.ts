import { join } from "node:path";
import { expect, test } from "vitest";
import { roomStyle, tileStyle, writeLevel } from "../../src/formats/index.ts";
import { generateBoard, generateMap } from "../../src/index.ts";
import { scratchFolder } from "../scratch.ts";
import { readPng } from "./pixels.ts";
import { runProgram } from "./programs.ts";

/** Draws each SVG with the loader that Godot's importer uses, in words that 3 and 4 share. */
const SCRIPT = `extends SceneTree

func _init():
	for name in ["board", "map"]:
		var image = Image.new()
		image.load(name + ".svg")
		image.save_png(name + ".png")
	quit()
`;

test.each([
  ["godot3-server", []],
  ["godot4", ["--headless"]],
])("%s draws every tile and room of an SVG", (godot, flags) => {
  const board = generateBoard({ seed: 1, rows: 4, cols: 6 });
  const map = generateMap({ seed: 1, floors: 6 });
  const cwd = scratchFolder([
    ...writeLevel(board, "svg"),
    ...writeLevel(map, "svg"),
    { name: "draw.gd", data: SCRIPT },
    { name: "project.godot", data: "" },
  ]);
  runProgram(godot, [...flags, "--script", "draw.gd"], { cwd });

  const tiles = readPng(join(cwd, "board.png"));
  board.cells.forEach((kind, cell) => {
    const [x, y] = [30 + (cell % 6) * 56, 30 + Math.floor(cell / 6) * 56];
    expect(tiles.colorAt(x + 5, y + 26)).toBe(tileStyle(kind).color);
    const acrossIcon = Array.from({ length: 30 }, (_, at) => tiles.colorAt(x + 13 + at, y + 26));
    expect(acrossIcon.some((color) => color !== tileStyle(kind).color)).toBe(true);
  });
  const rooms = readPng(join(cwd, "map.png"));
  for (const { x, y, room } of map.nodes) {
    const acrossDisc = Array.from({ length: 25 }, (_, at) => rooms.colorAt(x - at, y));
    expect(acrossDisc).toContain(roomStyle(room).color);
  }
});
