import { FIRST_DESKS_ON_A_PHONE } from "../state/desk.ts";
import { type Fields, isSame } from "../state/fields.ts";
import { drawingsIn } from "./size.tsx";

/** More than this many couples would not be read in one frame. */
const MOST_COUPLES = 24;

function sizeFor(couples: unknown, mostCols: number): Fields | undefined {
  if (!Array.isArray(couples) || couples.length === 0) return undefined;
  const tiles = 2 * Math.min(couples.length, MOST_COUPLES);
  // An even count of columns keeps the count of tiles even.
  const cols = Math.min(mostCols, 2 * Math.ceil(Math.sqrt(tiles) / 2));
  return { rows: Math.ceil(tiles / cols), cols };
}

/** Options with a word list. The board takes the list's size, unless its user has given it one. */
export function withCouples(options: Fields, partners: unknown, isNarrow: boolean): Fields {
  const mostCols = isNarrow ? 4 : 6;
  const sizeIn = ({ rows, cols }: Fields): Fields => ({ rows, cols });
  const unchosen = [
    {},
    sizeIn(FIRST_DESKS_ON_A_PHONE.board.source),
    sizeFor(options.partners, mostCols),
  ];
  const isFree =
    options.shape === undefined &&
    drawingsIn(options).length === 0 &&
    unchosen.some((size) => isSame(size, sizeIn(options)));
  return { ...options, ...(isFree && sizeFor(partners, mostCols)), partners };
}
