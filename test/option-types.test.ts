// An option is an entry of a kernel table, and a field of an interface that gives it a type.
import ts from "typescript";
import { expect, test } from "vitest";
import { EDIT_OPTIONS } from "../src/kernel/board/game/edit.ts";
import { SPAWN_OPTIONS } from "../src/kernel/board/game/spawn.ts";
import * as board from "../src/kernel/board/options/table.ts";
import * as map from "../src/kernel/map/options/table.ts";
import { VARIANT_OPTIONS } from "../src/kernel/map/rooms/variant.ts";

function fieldsOf(file, name) {
  const source = ts.createSourceFile(file, ts.sys.readFile(file), ts.ScriptTarget.Latest);
  const declared = source.statements.find((each) => each.name?.text === name);
  return declared.members.map((member) => member.name.text).sort();
}

test.each([
  ["BoardOptions", "board/options.ts", board.BOARD_OPTIONS],
  ["SolveOptions", "board/options.ts", board.SOLVE_OPTIONS],
  ["RateOptions", "board/options.ts", board.RATE_OPTIONS],
  ["ReshuffleOptions", "board/options.ts", board.RESHUFFLE_OPTIONS],
  ["SpawnOptions", "board/game-types.ts", SPAWN_OPTIONS],
  ["Edit", "board/game-types.ts", EDIT_OPTIONS],
  ["MapOptions", "map/options.ts", map.MAP_OPTIONS],
  ["RoomOptions", "map/options.ts", map.ROOM_OPTIONS],
  ["VariantOptions", "map/options.ts", VARIANT_OPTIONS],
])("%s has just the options of its table", (name, file, table) => {
  const names = table.entries.map((entry) => entry.name).sort();
  expect(fieldsOf(`src/library/${file}`, name)).toEqual(names);
});
