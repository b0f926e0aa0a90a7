import type { Board } from "../../library/board/types.ts";
import { textCaption } from "../caption.ts";
import { displayWidth, printable, quote } from "../characters.ts";
import { type KindName, kindNames, MARKS, rowsOf } from "../grid/marks.ts";
import { spellCell } from "../grid/spelt-cell.ts";
import { type Contents, contentsOf, obstaclesOf } from "../obstacles.ts";
import { tileStyle } from "../style/tile.ts";
import type { Paint } from "./paint.ts";

/** Past this, one long name would stretch every cell of the board. */
const WIDEST_COLUMN = 40;
const ICE = { color: "#0b6fc0", ink: "#ffffff" };

function token(value: number, name: KindName | undefined): string {
  if (name === undefined) {
    return Array.from(MARKS).find(([, marked]) => marked === value)?.[0] ?? String(value);
  }
  const hasSeparator = /[\s",;，；、|\p{Cf}]|^\p{M}/u.test(name.text.replace(/\u200d(?=.)/g, ""));
  return name.isLiteral || hasSeparator ? quote(name.text) : name.text;
}

function speller(board: Board): (contents: Contents) => string {
  if (board.version === 1) {
    const names = kindNames(board);
    return ({ value }) => token(value, names.get(value));
  }
  return (contents) => {
    if (contents.value <= 0) return token(contents.value, undefined);
    const text = spellCell(contents, board.names);
    return token(contents.value, { text, isLiteral: text !== printable(text) });
  };
}

/** A caption, then the cells in aligned columns, and any arrows likewise. The readers take it back. */
export function boardText(board: Board, paint: Paint): string {
  const spell = speller(board);
  const { match, gravityMap = [] } = obstaclesOf(board);
  const contents = contentsOf(board);
  const keys = contents.map(({ value, under, isFrozen }) => `${value} ${under} ${isFrozen}`);
  const tokens = Array.from(
    new Map(keys.map((key, cell) => [key, contents[cell]])),
    ([key, held]) => {
      const text = spell(held);
      return { key, ...held, text, width: displayWidth(text) };
    },
  );
  const widest = tokens.reduce((most, { width }) => Math.max(most, width), 1);
  const column = Math.min(widest, WIDEST_COLUMN);
  const painted = new Map(
    tokens.map(({ key, value, isFrozen, text, width }) => {
      const cell = " ".repeat(Math.max(0, column - width)) + text;
      if (value <= 0) return [key, paint.faint(cell)];
      const style = tileStyle(value, undefined, match);
      return [key, paint.styled(cell, isFrozen ? { ...style, ...ICE } : style)];
    }),
  );
  const lines = rowsOf(keys, board.cols).map((row) => row.map((key) => painted.get(key)).join(" "));
  const arrows = gravityMap.map((row) =>
    Array.from(row, (arrow) => arrow.padStart(column)).join(" "),
  );
  if (arrows.length > 0) lines.push("", ...arrows);
  return `${textCaption(board)}\n${lines.join("\n")}\n`;
}
