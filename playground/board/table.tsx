import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, BoardGame, Change, Move, Point, Tile } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { colorsOf, Emblem } from "../ui/emblem.tsx";
import { Grid, LANE, placeOf } from "./grid.tsx";
import type { TileLooks } from "./looks.ts";

interface TableProps {
  board: Board;
  game: BoardGame;
  lookOf: TileLooks;
  /** The last change, to animate. */
  change: Change | undefined;
  selected: number | undefined;
  hint: Move | null | undefined;
  onPick(cell: number): void;
}

/** A path's corners in cells. Those on the border are drawn in the middle of its narrow lane. */
function pointsOf(path: readonly Point[], { rows, cols }: Board): string {
  const centre = (line: number, lines: number): number =>
    Math.max(-LANE / 2, Math.min(line + 0.5, lines + LANE / 2));
  return path.map(({ row, col }) => `${centre(col, cols)},${centre(row, rows)}`).join(" ");
}

/** The tiles of a game. Each keeps its element for as long as it lives, so CSS can slide it. */
export function Table(props: TableProps): JSX.Element {
  const { board, game, lookOf, change, selected, hint, onPick } = props;
  const t = useTexts();
  const { rows, cols, cells } = game.board;
  // Once one hinted tile is picked, the other is the one to see.
  const sought = useMemo(
    () => (hint ? [hint.a, hint.b].filter((cell) => cell !== selected) : undefined),
    [hint, selected],
  );
  const removed = change?.removed ?? [];
  const sprites = game.tiles.concat(removed).sort((a, b) => a.id - b.id);

  function stateOf(tile: Tile): string | undefined {
    if (removed.includes(tile)) return "removed";
    if (tile.cell === selected) return "selected";
    return tile.cell === hint?.a || tile.cell === hint?.b ? "hinted" : undefined;
  }

  return (
    <Grid
      {...{ rows, cols, cells, selected, sought, onPick }}
      describe={(cell) =>
        cells[cell] > 0 ? lookOf(cells[cell]).label : t.board.cells[cells[cell]]
      }
      attributes={{ "data-level": board.seed ?? "", "data-waits": removed.length > 0 }}
    >
      {(isShown) => (
        <div aria-hidden="true">
          {sprites
            .filter(({ cell }) => isShown(cell))
            .map((tile) => (
              <div
                key={tile.id}
                class="tile"
                data-state={stateOf(tile)}
                style={{ ...placeOf(tile.cell, cols), ...colorsOf(lookOf(tile.kind)) }}
              >
                <Emblem look={lookOf(tile.kind)} />
              </div>
            ))}
          {change && change.path.length > 0 && (
            <svg
              key={`link-${removed[0].id}`}
              class="link"
              viewBox={`0 0 ${cols} ${rows}`}
              aria-hidden="true"
            >
              <polyline points={pointsOf(change.path, board)} />
            </svg>
          )}
        </div>
      )}
    </Grid>
  );
}
