import { gridOf } from "../../kernel/board/options/stored.ts";
import { drawingsOf } from "../../kernel/board/rules/gravity.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../kernel/board/rules/grid.ts";
import type { Board as KernelBoard } from "../../kernel/board/types.ts";
import type { Board } from "../../library/board/index.ts";

/** Which way each cell's tile slides after the next move, in degrees clockwise from the right. */
export function arrowsOf(board: Board): (number | undefined)[] {
  const drawings = drawingsOf(gridOf(board as KernelBoard), 0);
  return board.cells.map((value, cell) => {
    const has = (arrow: number): number =>
      Number(drawings.some((drawing) => drawing[cell] === arrow));
    const [x, y] = [has(RIGHT) - has(LEFT), has(DOWN) - has(UP)];
    if (value < 0 || (x === 0 && y === 0)) return undefined;
    return (Math.round((Math.atan2(y, x) * 180) / Math.PI) + 360) % 360;
  });
}
