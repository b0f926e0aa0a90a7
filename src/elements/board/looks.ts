import { tileStyle } from "../../formats/style/tile.ts";
import type { Board, Tile } from "../../library/board/index.ts";
import { type Look, withArt } from "../picture.ts";
import type { BoardView } from "../types.ts";
import type { Words } from "../words.ts";

export type TileLooks = (kind: number) => Look;

/** A partner's picture has a letter after its name. */
function translated({ tiles }: Words, label: string): string {
  const name = label.replace(/ [AB]$/, "");
  return (tiles[name] ?? name) + label.slice(name.length);
}

/** Each kind's look, labelled in the view's language. The same kind gives the same object. */
export function tileLooks(
  { names, match }: Board,
  art: BoardView["tileArt"],
  words: Words,
): TileLooks {
  const looks = new Map<number, Look>();
  return (kind) => {
    if (!looks.has(kind)) {
      const style = tileStyle(kind, names, match);
      const label = names?.[kind - 1] === undefined ? translated(words, style.label) : style.label;
      // A view wraps a name, so it need not be cut short.
      looks.set(kind, withArt({ ...style, label, text: style.text && label }, art[kind]));
    }
    return looks.get(kind) as Look;
  };
}

/** A tile in words, with its ice and what lies beneath it. */
export function nameTile(words: Words, lookOf: TileLooks, { kind, frozen, under }: Tile): string {
  const name = frozen ? words.frozenTile(lookOf(kind).label) : lookOf(kind).label;
  return under ? words.stackedTile(name, lookOf(under).label) : name;
}

export function nameCell(words: Words, { cols }: Board, cell: number, what: string): string {
  return words.cell(what, Math.floor(cell / cols) + 1, (cell % cols) + 1);
}
