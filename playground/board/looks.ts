import { useMemo } from "preact/hooks";
import { type Style, tileStyle } from "../../src/formats/index.ts";
import type { Board, Tile } from "../../src/index.ts";
import { lookUp, type Texts, useTexts } from "../texts/index.ts";
import { letter } from "../ui/lettering.ts";

export type TileLooks = (kind: number) => Style;

/** The smallest letters that can be read. */
const LETTER_PIXELS = 9;
/** A tile's side on its emblem's grid, as board.css scales them. */
const TILE_SIDE = 42;
const WIDEST_TILE = 96;

/** In a file of version 1, a field named `match` is the game's own. */
export function isPartnered({ version, match }: Board): boolean {
  return version === 2 && match === "partner";
}

/** A partner's picture has a letter after its name. */
function translated(t: Texts, label: string): string {
  const name = label.replace(/ [AB]$/, "");
  return (lookUp(t.tiles, name) ?? name) + label.slice(name.length);
}

/** Each kind's style, labelled in the page's language. The same kind gives the same object. */
export function useTileLooks(board: Board): TileLooks {
  const t = useTexts();
  const { names } = board;
  const match = isPartnered(board) ? board.match : undefined;
  return useMemo(() => {
    const looks = new Map<number, Style>();
    return (kind) => {
      if (!looks.has(kind)) {
        const look = tileStyle(kind, names, match);
        const label = names?.[kind - 1] === undefined ? translated(t, look.label) : look.label;
        // The page wraps a name, so it need not be cut short.
        looks.set(kind, { ...look, label, text: look.text && label });
      }
      return looks.get(kind) as Style;
    };
  }, [names, match, t]);
}

/** How many pixels wide the tiles must be for their words to be read. */
export function legibleSide({ cells, under = [], version }: Board, lookOf: TileLooks): number {
  const kinds = new Set(version === 2 ? cells.concat(under) : cells);
  const sides = Array.from(kinds, (kind) => {
    const text = kind > 0 ? lookOf(kind).text : undefined;
    return text ? (LETTER_PIXELS * TILE_SIDE) / letter(text).size : 0;
  });
  return Math.min(WIDEST_TILE, Math.max(...sides));
}

/** A tile in words, with its ice and what lies beneath it. */
export function describeTile(t: Texts, lookOf: TileLooks, { kind, frozen, under }: Tile): string {
  const name = frozen ? t.board.frozenTile(lookOf(kind).label) : lookOf(kind).label;
  return under ? t.board.stackedTile(name, lookOf(under).label) : name;
}
