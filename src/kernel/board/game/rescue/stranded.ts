/** For tiles that no swap can help: walls or ice leave them with no other to go with. */
import type { Random } from "../../../core/random.ts";
import { type float, type int, MOST_INT } from "../../../prelude/numbers.ts";
import type { Dealt } from "../../deal/tiles.ts";
import { EMPTY, type Grid } from "../../rules/grid.ts";
import type { Position } from "../../rules/position.ts";
import { workOn } from "../../solver/steps.ts";
import { arrange, kindsBySlot, occupiedSlots } from "../slots.ts";
import { Vacancies } from "../vacancies.ts";
import { Mending } from "./mending.ts";

const MOST_GAMES: int = 200;
const MOST_WORK: int = 4_000_000;

/**
 * Thaws the tiles that a game is left with, or moves one or two to empty cells, and plays again. A
 * thaw is always kept, and a move if fewer tiles are then left.
 */
export function freeStranded(grid: Grid, random: Random): Dealt | undefined {
  let kept = grid;
  let stranded: int[] = [];
  let tried = grid;
  let work: float = 0;
  for (let games = 0; games < MOST_GAMES && work < MOST_WORK; games++) {
    const mending = new Mending(tried, random);
    if (mending.wander(MOST_INT, 0)) return mending.outcome();
    const { position } = mending;
    work += workOn(position);
    if (stranded.length === 0 || position.roster.size < stranded.length) {
      kept = tried;
      const frozen = listLeftovers(position, true);
      stranded = listLeftovers(position, false);
      if (frozen.length > 0) {
        const cell = frozen[random.below(frozen.length)];
        tried = arrange(kept, kindsBySlot(kept), without(kept.frozen, cell));
        stranded.length = 0;
        continue;
      }
    }
    random.shuffle(stranded);
    tried = relocate(kept, stranded[0], random);
    if (games % 4 === 3) tried = relocate(tried, stranded[1], random);
  }
  return undefined;
}

/** The slots in which the tiles still in play began. */
function listLeftovers(position: Position, onlyFrozen: boolean): int[] {
  const slots = occupiedSlots(position.opening);
  const left: int[] = [];
  for (let tile = 0; tile < slots.length; tile++) {
    if (position.isInPlay(tile) && (!onlyFrozen || position.isFrozen(tile))) left.push(slots[tile]);
  }
  return left;
}

/** Moves a tile to an empty cell. The top of a stack stays, and the tile beneath it goes instead. */
function relocate(grid: Grid, slot: int, random: Random): Grid {
  const size = grid.cells.length;
  const kinds = kindsBySlot(grid);
  const cell = slot % size;
  const from = kinds[cell + size] > EMPTY ? cell + size : cell;
  const vacancies = new Vacancies(grid).any(grid.cells);
  if (vacancies.length === 0) return grid;
  const to = vacancies[random.below(vacancies.length)];
  kinds[to] = kinds[from];
  kinds[from] = EMPTY;
  return arrange(grid, kinds, without(grid.frozen, from));
}

function without(cells: readonly int[], cell: int): int[] {
  const others: int[] = [];
  for (const other of cells) {
    if (other !== cell) others.push(other);
  }
  return others;
}
