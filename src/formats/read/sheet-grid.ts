import { MOST_SIDE } from "../../kernel/core/limits.ts";
import { hasBoardCaption, rulesIn } from "../caption.ts";
import { csvQuote } from "../characters.ts";
import { cellValue, chosenValue } from "../grid/marks.ts";
import { spanOf } from "../grid/rows.ts";
import { invalid, note } from "../voice.ts";
import type { ReadOptions } from "./options.ts";
import { checkDocumentSize, gridTooLarge } from "./refusal.ts";
import type { Cell, Sheet } from "./workbook.ts";

/** The largest board, with ample room for a title and headers. */
const MOST_SPAN = 2 * MOST_SIDE;

/** Every sheet that is shown and holds a grid. */
export function gridSheets(used: readonly Sheet[], options: ReadOptions): Sheet[] {
  if (used.length === 0) throw invalid("empty-workbook");
  const grids = used.filter((sheet) => !sheet.isHidden && holdsGrid(sheet));
  if (grids.length === 0) grids.push(used.find(({ isHidden }) => !isHidden) ?? used[0]);
  for (const sheet of used.filter((each) => !grids.includes(each))) {
    const { rules, hasOther } = rulesIn(sheet.cells.map(({ text }) => text).join(" "));
    const mayMatter = holdsGrid(sheet) || hasOther || Object.keys(rules).length > 0;
    note(options, mayMatter ? "sheet-passed-over" : "sheet-holds-no-grid", { name: sheet.name });
  }
  return grids;
}

/** Tiles are numbers or marks, or come in pairs or under a caption. Notes say each thing once. */
function holdsGrid({ cells }: Sheet): boolean {
  const words = cells.filter(({ text }) => cellValue(text) === undefined).map(({ text }) => text);
  return new Set(words).size <= 0.75 * cells.length || words.some(hasBoardCaption);
}

/** As CSV, the rectangle around a sheet's cells, with each row on the line of its number. */
export function sheetText(sheet: Sheet, options: ReadOptions): string {
  const cells = filled(sheet.cells, options);
  const [top, height] = spanOf(cells.map(({ row }) => row));
  const [left, width] = spanOf(cells.map(({ col }) => col));
  if (Math.max(height, width) > MOST_SPAN) throw gridTooLarge();
  if (top > 1 || left > 1) note(options, "sheet-margin-left-out", { row: top, col: left });
  // One shared string may stand in every cell.
  checkDocumentSize(cells.reduce((sum, { text }) => sum + text.length, top));
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(""));
  for (const { row, col, text, number } of cells) {
    // A kind keeps its number, though a format may hide it or show -1 as (1).
    rows[row - top][col - left] = Number.isInteger(number) ? `${number}` : csvQuote(text);
  }
  return "\n".repeat(top - 1) + rows.map((row) => row.join(",")).join("\n");
}

/** A merged cell fills all that it covers, unless it is a title: words alone in their row. */
function filled(cells: readonly Cell[], options: ReadOptions): Cell[] {
  let count = 0;
  return cells.flatMap((cell, at) => {
    const { row, col, text, end = [row, col] } = cell;
    const isAlone = cells[at - 1]?.row !== row && cells[at + 1]?.row !== row;
    const isTitle = isAlone && (cellValue(text) ?? chosenValue(text, options)) === undefined;
    if (isTitle && text.length > 1) return cell;
    const [height, width] = [end[0] - row + 1, end[1] - col + 1];
    count += Math.abs(height * width);
    if (!(count <= MOST_SPAN * MOST_SPAN)) throw gridTooLarge();
    return Array.from({ length: height * width }, (_, step) => ({
      ...cell,
      row: row + Math.floor(step / width),
      col: col + (step % width),
    }));
  });
}
