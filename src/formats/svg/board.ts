import type { Board } from "../../library/board/types.ts";
import { boardCaption, rulesCaption } from "../caption.ts";
import type { Language } from "../describe.ts";
import { words } from "../language.ts";
import { contentsOf, obstaclesOf } from "../obstacles.ts";
import { DARK_INK } from "../style/color.ts";
import { drawContents } from "./cell.ts";
import { fittedText } from "./fit.ts";
import { type Looks, looksOf } from "./looks.ts";
import { type Drawing, element, placed } from "./markup.ts";

const FRAME = 8;
/** With a border there is a lane round the tiles for paths; without, the frame hugs them. */
const LANE = { border: 22, none: 4 };
/** The height of a strip of words above or below the table. */
const STRIP = { task: 72, caption: 30 };
/** In square pixels, so that a narrow worksheet gets a taller strip, and not smaller words. */
const TASK_AREA = 64_000;
/** Past this, a picture is too large for a game's texture, and spelt out it takes megabytes. */
const MOST_CELLS_SPELT_OUT = 2500;

const FELT = { page: "#102e38", table: "#1b4a56", rim: "#2d6470", ink: "#cfe6ea" };
/** Words go on paper, which a printer leaves blank. */
const PAPER = { page: "#fff", table: "#fff", rim: "#8a8f99", ink: DARK_INK };

/** A drawing of each thing that some cell holds, and which of them each cell shows. */
function shapesOf(board: Board, looks: Looks): { shapes: string[]; ids: number[] } {
  const shapes: string[] = [];
  const known = new Map<string, number>();
  const ids = contentsOf(board).map((contents) => {
    const key = `${contents.value} ${contents.under} ${contents.isFrozen} ${contents.arrow}`;
    if (!known.has(key)) known.set(key, shapes.push(drawContents(contents, looks)) - 1);
    return known.get(key) as number;
  });
  return { shapes, ids };
}

function drawCells(
  board: Board,
  looks: Looks,
  left: number,
  top: number,
  mayRefer: boolean,
): string {
  const { shapes, ids } = shapesOf(board, looks);
  const xOf = (cell: number): number => left + (cell % board.cols) * looks.width;
  const yOf = (cell: number): number => top + Math.floor(cell / board.cols) * looks.height;
  if (!mayRefer || ids.length <= MOST_CELLS_SPELT_OUT) {
    return ids.map((id, cell) => placed(shapes[id], xOf(cell), yOf(cell))).join("\n");
  }
  const defined = shapes.map((shape, id) => element("g", { id: `cell-${id}` }, shape));
  const uses = ids.map((id, cell) =>
    element("use", { "xlink:href": `#cell-${id}`, x: xOf(cell), y: yOf(cell) }),
  );
  const content = [element("defs", {}, defined.join("\n"))].concat(uses).join("\n");
  return element("g", { "xmlns:xlink": "http://www.w3.org/1999/xlink" }, content);
}

function task(board: Board, language: Language): string {
  const { frozen, under } = obstaclesOf(board);
  const slides = board.gravity !== "none" || board.gravitySequence || board.gravityMap;
  const reasons = [
    "sheet-task",
    board.border && "sheet-border",
    frozen && "sheet-ice",
    under && "sheet-stacks",
    slides && "sheet-gravity",
    "sheet-goal",
  ] as const;
  const sentences = reasons.flatMap((reason) => (reason ? words(language, reason) : []));
  return sentences.join(language === "zh" ? "" : " ");
}

/**
 * A board of words is a worksheet. From format version 2 on, a board has its rules written under it.
 *
 * @param mayRefer Whether a huge board may define each tile once, and refer to it from its cells.
 */
export function drawBoard(board: Board, language: Language = "en", mayRefer = false): Drawing {
  const looks = looksOf(board);
  const { page, table, rim, ink } = looks.hasWords ? PAPER : FELT;
  const margin = FRAME + (board.border ? LANE.border : LANE.none);
  const width = board.cols * looks.width + 2 * margin;
  const top = looks.hasWords ? Math.max(STRIP.task, Math.round(TASK_AREA / width)) : 0;
  const bottom = top + board.rows * looks.height + 2 * margin;
  const height = bottom + (board.version === 1 ? 0 : STRIP.caption);
  const span = { x: FRAME, y: top + FRAME, width: width - 2 * FRAME };
  const inner = { ...span, height: bottom - top - 2 * FRAME };
  const title = boardCaption(board, language);
  const parts = [
    element("rect", { width, height, rx: 20, fill: page }),
    element("rect", { ...inner, rx: 13, fill: table, stroke: rim, "stroke-width": 2 }),
    drawCells(board, looks, margin, top + margin, mayRefer),
  ];
  if (looks.hasWords) {
    const box = { ...span, y: FRAME, height: top - FRAME };
    parts.push(fittedText(task(board, language), box, 15, ink));
  }
  if (height > bottom) {
    const box = { ...span, y: bottom - FRAME / 2, height: STRIP.caption };
    parts.push(fittedText(rulesCaption(board, language), box, 14, ink));
  }
  return { width, height, title, parts };
}
