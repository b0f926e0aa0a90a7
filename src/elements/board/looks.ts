import type { Language } from "../../formats/describe.ts";
import { tileStyle } from "../../formats/style/tile.ts";
import type { Board, Tile } from "../../library/board/index.ts";
import { type Look, withArt } from "../picture.ts";
import type { BoardView } from "../types.ts";
import type { Words } from "../words.ts";

export type TileLooks = (kind: number) => Look;

/** Each kind's look, labelled in the view's language. The same kind gives the same object. */
export function tileLooks(
  names: Board["names"],
  match: Board["match"],
  art: BoardView["tileArt"],
  language: Language,
): TileLooks {
  const looks = new Map<number, Look>();
  return (kind) => {
    if (!looks.has(kind)) {
      const style = tileStyle(kind, names, match, language);
      // A view wraps a name, so it need not be cut short.
      looks.set(kind, withArt({ ...style, text: style.text && style.label }, art[kind]));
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
