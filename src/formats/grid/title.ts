import { checkGridSize } from "../read/refusal.ts";
import {
  ANY_DELIMITER,
  cutLine,
  findSeparator,
  type Line,
  type Separator,
  trimLines,
  unquoted,
} from "./lines.ts";
import { cellValue } from "./marks.ts";

/** The lines of a board without its title, if its first line is one. */
export function withoutTitle(lines: readonly Line[]): readonly Line[] {
  const body = trimLines(lines.slice(1));
  checkGridSize(body.length);
  return body.length > 0 && isTitle(lines[0], body) ? body : lines;
}

function isTitle(line: Line, body: readonly Line[]): boolean {
  const separator = findSeparator(body);
  const rows = body.map((row) => textsOf(row, separator));
  const below = rows.flat();
  const cells = textsOf(line, separator);
  const isMark = (cellValue(cells[0]) ?? 1) <= 0;
  const isRowWithOtherDelimiter =
    unquoted(line.text).split(ANY_DELIMITER).filter(Boolean).length === rows[0].length &&
    rows[0].length > 1;
  if (isRowWithOtherDelimiter || cells[0] === "" || below.includes(cells[0])) return false;
  if (separator !== "" && separator !== " ") {
    return !isMark && cells.slice(1).every((cell) => cell === "");
  }
  // Spaces or characters cut a title into several cells. They are no row, because tiles go in
  // pairs; and they are not a faulty row, because they do not fit the grid or share its kinds.
  const fits = cells.length === rows[0].length;
  if (fits && (isMark || cells.some((cell) => below.includes(cell)) || hasOddName(below))) {
    return false;
  }
  return hasOddName(cells.filter((cell) => !below.includes(cell)));
}

function textsOf(line: Line, separator: Separator): string[] {
  return cutLine(line, separator).map(({ text }) => text);
}

function hasOddName(texts: readonly string[]): boolean {
  const odd = new Set<string>();
  for (const text of texts) if ((cellValue(text) ?? 1) > 0 && !odd.delete(text)) odd.add(text);
  return odd.size > 0;
}
