import type { Board } from "../../library/board/types.ts";
import { boardCaption } from "../caption.ts";
import type { Language } from "../describe.ts";
import { CELL, drawCell, valuesOf } from "./cell.ts";
import { type Drawing, element, placed } from "./markup.ts";

const FRAME = 8;
/** With a border there is a lane round the tiles for paths; without, the frame hugs them. */
const LANE = { border: 22, none: 4 };

function table(width: number, height: number): string[] {
  const inner = { x: FRAME, y: FRAME, width: width - 2 * FRAME, height: height - 2 * FRAME };
  return [
    element("rect", { width, height, rx: 20, fill: "#102e38" }),
    element("rect", { ...inner, rx: 13, fill: "#1b4a56", stroke: "#2d6470", "stroke-width": 2 }),
  ];
}

export function drawBoard(board: Board, language?: Language): Drawing {
  const margin = FRAME + (board.border ? LANE.border : LANE.none);
  const width = board.cols * CELL + 2 * margin;
  const height = board.rows * CELL + 2 * margin;
  const shapes = new Map(
    valuesOf(board.cells).map((value) => [value, drawCell(value, board.names)]),
  );
  const cells = board.cells.map((value, cell) =>
    placed(
      shapes.get(value) ?? "",
      margin + (cell % board.cols) * CELL,
      margin + Math.floor(cell / board.cols) * CELL,
    ),
  );
  return {
    width,
    height,
    title: boardCaption(board, language),
    parts: [...table(width, height), cells.join("\n")],
  };
}
