import { type Board, rate } from "../library/board/index.ts";

/** One game's effort varies by about a quarter, so the mean of these is within about 5%. */
const GAMES = 25;

/** The effort that a board records, or else the one measured now. It is the same every time. */
export function effortOf(board: Board): number {
  return board.rating?.effort ?? rate(board, { player: "scanning", games: GAMES }).effort ?? 0;
}

/** With those that lie beneath others. */
export function tilesOf({ version, cells, under }: Board): number {
  const kinds = version === 1 ? cells : cells.concat(under ?? []);
  return kinds.filter((kind) => kind > 0).length;
}
