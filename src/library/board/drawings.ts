import { gridOf } from "../../kernel/board/options/stored.ts";
import { drawingsOf } from "../../kernel/board/rules/gravity.ts";
import type { Board as KernelBoard } from "../../kernel/board/types.ts";
import type { Board } from "./types.ts";

/** For each slide that follows a sound board's next move, every cell's `^`, `v`, `<`, `>` or `.`. */
export function nextSlides(board: Board): string[][] {
  const drawings = drawingsOf(gridOf(board as KernelBoard), 0);
  return drawings.map((units) => units.map((unit) => String.fromCharCode(unit)));
}

/** Where those slides take a cell's tile, as a step to the right and one down. */
export function pullOf(slides: readonly string[][], cell: number): [x: number, y: number] {
  const has = (arrow: string): number => Number(slides.some((slide) => slide[cell] === arrow));
  return [has(">") - has("<"), has("v") - has("^")];
}
