import { displayWidth } from "../formats/characters.ts";

/** A row of a table, from a sentence in which `|` parts the columns. */
export function cellsOf(row: string): string[] {
  return row.split("|");
}

/** The lines of a table, aligned on a terminal even where the text is Chinese. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, displayWidth(cell));
    });
  }
  const pad = (cell: string, column: number): string =>
    cell + " ".repeat(widths[column] - displayWidth(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
