import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import { BLANK, distanceBetween, EMPTY, type Grid, NO_CELL } from "../rules/grid.ts";
import { Links } from "../rules/links.ts";
import type { Vacancies } from "./vacancies.ts";

/** How many cells are tried for a pair's first tile, to find one that a path leads from. */
const MOST_STARTS: int = 12;

export const APART: int = 2;
export const ANY_DISTANCE: int = 1;

/**
 * One choice of cells for new pairs. A pair that is laid in snug cells which a path joins is a move
 * played backwards: to take it again gives back the position as it was, with at most less ice.
 */
export class Sowing {
  /** The two cells of each pair in turn. */
  readonly sown: int[] = [];
  /** How many pairs are such moves, and how many lie side by side. */
  linkedPairs: int = 0;
  closePairs: int = 0;
  private readonly grid: Grid;
  private readonly vacancies: Vacancies;
  private readonly random: Random;
  private readonly cells: int[];
  private readonly links: Links;

  constructor(grid: Grid, vacancies: Vacancies, random: Random) {
    this.grid = grid;
    this.vacancies = vacancies;
    this.random = random;
    this.cells = grid.cells.slice();
    this.links = new Links(grid);
  }

  /** Lays a pair as a move played backwards, and tells whether it found the cells. */
  sowLinked(): boolean {
    return this.tryLinked(APART) || this.tryLinked(ANY_DISTANCE);
  }

  /** Lays a pair in two cells of a board where nothing slides, if they are empty and a path joins them. */
  sowAt(first: int, second: int): void {
    const { cells, links } = this;
    if (cells[first] !== EMPTY || cells[second] !== EMPTY) return;
    if (!links.linked(first, second)) return;
    this.mark(first, BLANK);
    this.finishPair(first, second);
    this.linkedPairs++;
  }

  /** Lays a pair in any cells where it rests, and so far apart if it can. Two must be empty. */
  sowAnywhere(leastDistance: int): void {
    const first = this.shuffled(this.vacancies.any(this.cells))[0];
    this.mark(first, BLANK);
    const seconds = this.shuffled(this.vacancies.any(this.cells));
    let at = 0;
    while (
      at < seconds.length - 1 &&
      distanceBetween(this.grid, first, seconds[at]) < leastDistance
    )
      at++;
    this.finishPair(first, seconds[at]);
  }

  private tryLinked(leastDistance: int): boolean {
    const firsts = this.shuffled(this.vacancies.snug(this.cells));
    for (const first of firsts.slice(0, MOST_STARTS)) {
      this.mark(first, BLANK);
      const second = this.linkedWith(first, leastDistance);
      if (second !== NO_CELL) {
        this.finishPair(first, second);
        this.linkedPairs++;
        return true;
      }
      this.mark(first, EMPTY);
    }
    return false;
  }

  private linkedWith(first: int, leastDistance: int): int {
    const { links } = this;
    for (const cell of this.shuffled(this.vacancies.snug(this.cells))) {
      if (distanceBetween(this.grid, first, cell) < leastDistance) continue;
      if (links.linked(first, cell)) return cell;
    }
    return NO_CELL;
  }

  private finishPair(first: int, second: int): void {
    this.mark(second, BLANK);
    this.sown.push(first);
    this.sown.push(second);
    if (distanceBetween(this.grid, first, second) === 1) this.closePairs++;
  }

  private mark(cell: int, value: int): void {
    this.cells[cell] = value;
    this.links.set(cell, value !== EMPTY);
  }

  private shuffled(cells: int[]): int[] {
    this.random.shuffle(cells);
    return cells;
  }
}
