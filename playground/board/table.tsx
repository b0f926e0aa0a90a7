import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, BoardGame, Change, Move, Point } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { colorsOf, Emblem } from "../ui/emblem.tsx";
import { Grid, LANE, placeOf } from "./grid.tsx";
import { describeTile, legibleSide, type TileLooks } from "./looks.ts";
import { type Sprite, spritesOf } from "./sprites.ts";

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
  const legible = useMemo(() => legibleSide(board, lookOf), [board, lookOf]);
  const { tiles } = game;
  const tileAt = new Map(tiles.map((tile) => [tile.cell, tile]));
  const removed = change?.removed ?? [];

  function stateOf({ tile, event }: Sprite): string | undefined {
    if (event === "removed" || event === "covered") return "removed";
    if (tile.cell === selected) return "selected";
    return tile.cell === hint?.a || tile.cell === hint?.b ? "hinted" : undefined;
  }

  function describe(cell: number): string {
    const tile = tileAt.get(cell);
    return tile ? describeTile(t, lookOf, tile) : t.board.cells[cells[cell]];
  }

  function draw(sprite: Sprite): JSX.Element {
    const { tile, event, origin } = sprite;
    const from = origin === undefined ? undefined : placeOf(origin, cols, "--from");
    return (
      <div
        key={tile.id}
        class="tile"
        data-state={stateOf(sprite)}
        data-event={event}
        data-frozen={tile.frozen || undefined}
        style={{ ...placeOf(tile.cell, cols), ...from, ...colorsOf(lookOf(tile.kind)) }}
      >
        <Emblem look={lookOf(tile.kind)} />
        {tile.under && event !== "removed" ? (
          <span class="beneath" style={colorsOf(lookOf(tile.under))}>
            <Emblem look={lookOf(tile.under)} />
          </span>
        ) : null}
      </div>
    );
  }

  return (
    <Grid
      {...{ rows, cols, cells, describe, legible, selected, sought, onPick }}
      attributes={{ "data-level": board.seed ?? "", "data-waits": removed.length > 0 }}
    >
      {(isShown) => (
        <div aria-hidden="true">
          {spritesOf(tiles, change)
            .filter(({ tile }) => isShown(tile.cell))
            .map(draw)}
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
