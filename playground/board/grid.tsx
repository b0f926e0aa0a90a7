import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTexts } from "../texts/index.ts";
import { useViewport } from "../ui/viewport.ts";

const CELL_PIXELS = { least: 30, most: 68 };
/** The lane round the cells, in cells, where paths may run. */
export const LANE = 0.4;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const NONE: readonly number[] = [];

interface GridProps {
  rows: number;
  cols: number;
  /** Below 1, what the cell shows; tiles are drawn by `children`, so that they can slide. */
  cells: readonly number[];
  describe(cell: number): string;
  /** The least side of a cell, in pixels, at which its tile can be read. */
  legible?: number;
  selected?: number;
  /** Cells to scroll into view: together if they fit, and otherwise the first. */
  sought?: readonly number[];
  onPick(cell: number): void;
  /** Set on the element that holds the cells. */
  attributes: HTMLAttributes<HTMLDivElement> & Record<`data-${string}`, unknown>;
  children(isShown: (cell: number) => boolean): ComponentChildren;
}

export function placeOf(cell: number, cols: number, prefix = "-"): Record<string, number> {
  return { [`${prefix}-row`]: Math.floor(cell / cols), [`${prefix}-col`]: cell % cols };
}

/** A button for each cell that is in view. The arrow keys move among them. */
export function Grid({
  rows,
  cols,
  cells,
  describe,
  legible = 0,
  selected,
  sought = NONE,
  onPick,
  attributes,
  children,
}: GridProps): JSX.Element {
  const t = useTexts();
  const view = useViewport();
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, cells.length - 1);
  const isSteered = useRef(false);
  const fitting = Math.min(
    view.width / (cols + 2 * LANE),
    (0.66 * innerHeight) / (rows + 2 * LANE),
  );
  const size = Math.floor(
    Math.max(CELL_PIXELS.least, legible, Math.min(fitting, CELL_PIXELS.most)),
  );
  const isShown = (cell: number): boolean =>
    view.shows((cell % cols) * size, Math.floor(cell / cols) * size);

  useLayoutEffect(() => {
    if (isSteered.current)
      view.ref.current?.querySelector<HTMLElement>(`[data-cell="${cursor}"]`)?.focus();
    isSteered.current = false;
  }, [cursor, view.ref]);

  useLayoutEffect(() => {
    for (const cell of sought.toReversed()) {
      const button = view.ref.current?.querySelector(`[data-cell="${cell}"]`);
      button?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [sought, view.ref]);

  function steer(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const row = Math.floor(cursor / cols) + step[0];
    const col = (cursor % cols) + step[1];
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    isSteered.current = true;
    setCursor(row * cols + col);
  }

  const style = { "--size": `${size}px`, "--rows": rows, "--cols": cols, "--lane": LANE };
  return (
    <div class="table" ref={view.ref}>
      {view.width > 0 && (
        <div class="grid" style={style} data-scrolls={size > fitting} {...attributes}>
          {cells.map(
            (value, cell) =>
              (isShown(cell) || cell === cursor || sought.includes(cell)) && (
                <button
                  key={cell}
                  type="button"
                  class="cell"
                  style={placeOf(cell, cols)}
                  data-cell={cell}
                  data-value={Math.min(value, 1)}
                  tabIndex={cell === cursor ? 0 : -1}
                  aria-label={t.board.cell(
                    describe(cell),
                    Math.floor(cell / cols) + 1,
                    (cell % cols) + 1,
                  )}
                  aria-pressed={cell === selected || undefined}
                  onKeyDown={steer}
                  onClick={() => {
                    setCursor(cell);
                    onPick(cell);
                  }}
                />
              ),
          )}
          {children(isShown)}
        </div>
      )}
    </div>
  );
}
