/** Makes a lost board winnable, by the fewest changes of cells that it finds. */
import { type Board, BoardGame, solve } from "../../src/index.ts";
import { bare } from "./findings.ts";

/** How many ways of pairing the odd tiles are tried, and how many walls for taking away. */
const PAIRINGS = 8;
const MOST_WALLS = 60;
const BUDGET = 20_000;
const WALL = -1;

export interface Mended {
  board: Board;
  /** How many cells differ. */
  changes: number;
}

/** The kind in each place: the cells, and then what lies beneath each. */
function placesOf({ cells, under }: Board): number[] {
  return cells.concat(under ?? cells.map(() => 0));
}

function mateOf({ match }: Board, kind: number): number {
  if (match === undefined) return kind;
  return kind % 2 === 1 ? kind + 1 : kind - 1;
}

/** The places of the tiles that are left over once all others are paired. Each turn leaves others. */
function leftOver(board: Board, places: readonly number[], turn: number): number[] {
  const waiting = new Map<number, number[]>();
  const start = Math.floor((turn * board.cells.length) / PAIRINGS);
  for (let step = 0; step < places.length; step++) {
    const place = (start + step) % places.length;
    const kind = places[place];
    if (kind < 1 || waiting.get(mateOf(board, kind))?.pop() !== undefined) continue;
    waiting.set(kind, [...(waiting.get(kind) ?? []), place]);
  }
  return Array.from(waiting.values()).flat();
}

/** Two odd tiles become a pair by one change. A last one is taken away. */
function paired(board: Board, turn: number): Board {
  const size = board.cells.length;
  const places = placesOf(board);
  const odd = leftOver(board, places, turn);
  if (turn % 2 === 1) odd.reverse();
  for (let at = 0; at < odd.length; at += 2) {
    if (at + 1 < odd.length) places[odd[at + 1]] = mateOf(board, places[odd[at]]);
    else places[odd[at]] = 0;
  }
  const cells = places.slice(0, size).map((kind, cell) => kind || places[size + cell]);
  const under = places.slice(size).map((kind, cell) => (places[cell] > 0 ? kind : 0));
  const frozen = board.frozen?.filter((cell) => cells[cell] > 0);
  return { ...board, cells, under: board.under && under, frozen };
}

/** Throws if no arrangement of its tiles can be won. */
function rescued(board: Board): Board {
  if (solve(board, { budget: BUDGET }).verdict === "solvable") return board;
  const game = new BoardGame(board);
  game.rescue();
  const { cells, under, frozen } = game.board;
  return { ...board, cells, under, frozen };
}

function changesBetween(a: Board, b: Board): number {
  const spell = ({ cells, under, frozen }: Board, cell: number): string =>
    `${cells[cell]} ${under?.[cell] ?? 0} ${frozen?.includes(cell) ?? false}`;
  return a.cells.filter((_, cell) => spell(a, cell) !== spell(b, cell)).length;
}

/** If nothing helps, it throws the first refusal of a rescue, which says why. */
export function mend(given: Board): Mended {
  const board = bare(given);
  const refusals: unknown[] = [];
  function best(candidates: readonly Board[]): Mended | undefined {
    const found = candidates.flatMap((candidate) => {
      try {
        const mended = rescued(candidate);
        return { board: mended, changes: changesBetween(board, mended) };
      } catch (refusal) {
        refusals.push(refusal);
        return [];
      }
    });
    return found.sort((a, b) => a.changes - b.changes)[0];
  }
  const pairings = Array.from({ length: PAIRINGS }, (_, turn) => paired(board, turn));
  const distinct = new Map(pairings.map((each) => [String(placesOf(each)), each]));
  const [first] = pairings;
  const walls = first.cells
    .flatMap((value, cell) => (value === WALL ? cell : []))
    .slice(0, MOST_WALLS);
  const opened = (cells: readonly number[]): Board => ({
    ...first,
    cells: first.cells.map((value, cell) => (cells.includes(cell) ? 0 : value)),
  });
  const mended = best(Array.from(distinct.values())) ?? best(walls.map((wall) => opened([wall])));
  if (mended === undefined) throw refusals[0];
  return mended;
}
