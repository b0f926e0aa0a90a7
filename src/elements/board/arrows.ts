import { nextSlides, pullOf } from "../../library/board/drawings.ts";
import type { Board } from "../../library/board/index.ts";

/** Which way each cell's tile slides after the next move, in degrees clockwise from the right. */
export function arrowsOf(board: Board): (number | undefined)[] {
  const slides = nextSlides(board);
  return board.cells.map((value, cell) => {
    const [x, y] = pullOf(slides, cell);
    if (value < 0 || (x === 0 && y === 0)) return undefined;
    return (Math.round((Math.atan2(y, x) * 180) / Math.PI) + 360) % 360;
  });
}
