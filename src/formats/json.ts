import { escapeUnprintable } from "./characters.ts";
import { definedEntries } from "./fields.ts";
import { rowsOf } from "./grid/marks.ts";
import { isMap, type Level } from "./level.ts";
import { obstaclesOf } from "./obstacles.ts";

export function jsonLine(value: unknown): string {
  return escapeUnprintable(JSON.stringify(value));
}

/** A board's rows, with the numbers aligned so that the grid can be seen. */
function alignedRows(cells: readonly number[], cols: number): string[] {
  const width = cells.reduce((most, cell) => Math.max(most, String(cell).length), 1);
  return rowsOf(cells, cols).map((row) =>
    row.map((cell) => String(cell).padStart(width)).join(", "),
  );
}

const MOVES_PER_LINE = 5;

/**
 * The lines of the fields that are too long for one: a board's rows, its moves, a map's nodes.
 *
 * @param write Spells a value in the language of the file.
 */
export function longFields(level: Level, write: (value: unknown) => string): Map<string, string[]> {
  const spelt = (items: readonly unknown[]): string[] => items.map((item) => write(item));
  if (isMap(level)) return new Map([["nodes", spelt(level.nodes)]]);
  const fields = new Map([["cells", alignedRows(level.cells, level.cols)]]);
  const { under, gravityMap } = obstaclesOf(level);
  if (gravityMap !== undefined) fields.set("gravityMap", spelt(gravityMap));
  if (under !== undefined) fields.set("under", alignedRows(under, level.cols));
  const moves = rowsOf(spelt(level.solution ?? []), MOVES_PER_LINE).map((line) => line.join(", "));
  if (moves.length > 0) fields.set("solution", moves);
  return fields;
}

/** A field a line, a board row a line and a node a line, so that diffs can be read. */
export function levelJson(level: Level): string {
  const long = longFields(level, jsonLine);
  const fields = definedEntries(level).map(([key, value]) => {
    const lines = long.get(key);
    const text = lines === undefined ? jsonLine(value) : `[\n    ${lines.join(",\n    ")}\n  ]`;
    return `  ${jsonLine(key)}: ${text}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}
