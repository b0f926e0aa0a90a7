/** Draws a position: a button for each cell, and over them the tiles, which CSS slides. */
import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Board, Change, Tile } from "../../library/board/index.ts";
import { colorsOf, drawPicture, type Size } from "../picture.ts";
import type { BoardView } from "../types.ts";
import type { Viewport } from "../viewport.ts";
import type { Words } from "../words.ts";
import { LANE, pointsOf, textBoxOf } from "./geometry.ts";
import { nameCell, nameTile, type TileLooks } from "./looks.ts";
import type { Position } from "./position.ts";
import { type Sprite, spritesOf } from "./sprites.ts";

/** What the player's picks have marked in a position. */
export interface Marks {
  selected?: number;
  hinted?: readonly number[];
  rejected?: readonly number[];
}

export interface Table extends Position, Marks, Pick<BoardView, "renderTile"> {
  size: Size;
  viewport: Viewport;
  /** The cell that Tab leads to. */
  cursor: number;
  lookOf: TileLooks;
  words: Words;
  onPress(cell: number): void;
  onKey(event: KeyboardEvent): void;
}

const CELL_PARTS: Record<number, string | undefined> = { "-1": "cell wall", "-2": "cell hole" };
/** The share of a tile that the picture of the one beneath takes. */
const BENEATH = 0.42;

function placeOf(cell: number, { cols }: Board, prefix: string = "-"): string {
  return `${prefix}-row:${Math.floor(cell / cols)};${prefix}-col:${cell % cols};`;
}

/** The tiles hide the floor, so arrows that a player could not guess are drawn over them too. */
function hasOwnArrows({ gravityMap, gravitySequence }: Board): boolean {
  return gravityMap !== undefined || gravitySequence !== undefined;
}

function drawCell(table: Table, cell: number, tile: Tile | undefined): TemplateResult {
  const { board, words, lookOf } = table;
  const value = board.cells[cell];
  const arrow = table.arrows[cell];
  const name = nameCell(
    words,
    board,
    cell,
    tile ? nameTile(words, lookOf, tile) : words.cells[value],
  );
  const way = arrow !== undefined && hasOwnArrows(board) && words.slides[arrow / 90];
  return html`<button
    type="button"
    class="cell"
    part=${CELL_PARTS[value] ?? "cell"}
    .style=${`${placeOf(cell, board)}--arrow:${arrow ?? 0}deg`}
    data-cell=${cell}
    data-value=${Math.min(value, 1)}
    ?data-arrow=${arrow !== undefined}
    tabindex=${cell === table.cursor ? 0 : -1}
    aria-label=${way ? words.sliding(name, way) : name}
    aria-pressed=${cell === table.selected || nothing}
    @click=${() => table.onPress(cell)}
  ></button>`;
}

function stateOf({ selected, hinted }: Marks, { tile, isGone }: Sprite): string | undefined {
  if (isGone) return "removed";
  if (tile.cell === selected) return "selected";
  return hinted?.includes(tile.cell) ? "hinted" : undefined;
}

function drawFace({ lookOf, size, renderTile }: Table, { tile, isGone }: Sprite): unknown {
  const own = renderTile?.({ ...tile });
  if (own !== undefined) return own;
  const box = textBoxOf(size);
  if (!tile.under || isGone) return drawPicture(lookOf(tile.kind), box);
  const beneath = lookOf(tile.under);
  const corner = { width: box.width * BENEATH, height: box.height * BENEATH };
  return html`${drawPicture(lookOf(tile.kind), { ...box, height: box.height - corner.height })}<span
      class="beneath" part="beneath" .style=${colorsOf(beneath)}>${drawPicture(beneath, corner)}</span>`;
}

function drawTile(table: Table, sprite: Sprite): TemplateResult {
  const { board, lookOf, size, renderTile } = table;
  const { tile, event, origin, isGone } = sprite;
  const state = stateOf(table, sprite);
  const from = origin === undefined ? "" : placeOf(origin, board, "--from");
  const parts = [
    "tile",
    `kind-${tile.kind}`,
    state,
    tile.frozen && "frozen",
    tile.under && "stacked",
  ];
  const inputs = [lookOf, size.height, renderTile, tile.kind, tile.under, tile.frozen, isGone];
  return html`<div
    class="tile"
    part=${parts.filter(Boolean).join(" ")}
    .style=${placeOf(tile.cell, board) + from + colorsOf(lookOf(tile.kind))}
    data-state=${state ?? nothing}
    data-event=${event ?? nothing}
    ?data-frozen=${tile.frozen}
    ?data-rejected=${table.rejected?.includes(tile.cell)}
  >${guard(inputs, () => drawFace(table, sprite))}</div>`;
}

function drawLink({ board, size }: Table, { path }: Change): TemplateResult {
  const points = pointsOf(path, board, size);
  return html`<svg class="link" part="path">${svg`<polyline points=${points} pathLength="1" />`}</svg>`;
}

export function drawTable(table: Table): TemplateResult {
  const { board, tiles, changes, size, viewport, cursor, hinted } = table;
  const { rows, cols } = board;
  const isShown = (cell: number): boolean =>
    cell === cursor ||
    hinted?.includes(cell) ||
    viewport.shows((cell % cols) * size.width, Math.floor(cell / cols) * size.height);
  const tileAt = new Map(tiles.map((tile) => [tile.cell, tile]));
  const cells = Array.from(board.cells.keys()).filter(isShown);
  const sprites = spritesOf(tiles, changes).filter(({ tile }) => isShown(tile.cell));
  const linked = changes.filter(({ path }) => path.length > 0);
  return html`<div
    class="grid"
    .style=${`--width:${size.width}px;--height:${size.height}px;--rows:${rows};--cols:${cols};--lane:${LANE}`}
    data-level=${board.seed ?? ""}
    ?data-waits=${changes.at(-1)?.removed.length}
    ?data-own-arrows=${hasOwnArrows(board)}
    @keydown=${table.onKey}
  >
    ${repeat(
      cells,
      (cell) => cell,
      (cell) => drawCell(table, cell, tileAt.get(cell)),
    )}
    <div class="tiles" aria-hidden="true">
      ${repeat(
        sprites,
        ({ tile }) => tile.id,
        (sprite) => drawTile(table, sprite),
      )}
      ${repeat(
        linked,
        (change) => change,
        (change) => drawLink(table, change),
      )}
    </div>
  </div>`;
}
