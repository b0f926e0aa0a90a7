import { indexes } from "../../core/order.ts";
import { ints, sortInts } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, neighboursOf } from "../rules/grid.ts";
import { hasLegalPair } from "../rules/legal-pairs.ts";
import { type Pair, pairOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { playOut } from "../rules/referee.ts";
import { sharedLength } from "../solver/cursor.ts";
import type { Move } from "../types.ts";
import { carryPlan, type Played } from "./plan.ts";
import { isInView, type Sighting, sightTiles, tileOf } from "./sightings.ts";
import { applyEdit, arrange } from "./slots.ts";
import { isEdit } from "./steps.ts";
import type { GameStatus, SavedStep, Tile } from "./types.ts";

/** A position whose tiles have the ids that a UI knows them by. Every step but a move lays a new one. */
export class Table {
  readonly position: Position;
  /** The pairs that have gone since the table was laid. */
  readonly line: Pair[] = [];
  readonly ids: int[] = [];
  /** Legal pairs from where it was laid, which follow from the steps alone; and their moves, if they win. */
  plan: Pair[] = [];
  solution: readonly Move[] = [];

  /** @param idAt The id of the tile in each slot. */
  constructor(grid: Grid, idAt: readonly int[]) {
    const position = new Position(grid);
    this.position = position;
    for (let tile = 0; tile < position.roster.size; tile++) {
      const cell = position.cellOf(tile);
      this.ids.push(idAt[position.tileAt(cell) === tile ? cell : cell + grid.cells.length]);
    }
  }

  /** Is told a solution, before any move. What is wrong in it is passed over. */
  learn(solution: readonly Move[]): void {
    const { pairs, fault } = playOut(this.position, solution);
    this.position.restart();
    this.plan = pairs;
    if (fault === undefined) this.solution = solution;
  }

  /** What is left of the solution; none once play has left it. */
  solutionLeft(): Move[] {
    const { line, solution } = this;
    const isOnIt = sharedLength(line, this.plan) === line.length;
    return solution.slice(isOnIt ? Math.min(line.length, solution.length) : solution.length);
  }

  /** The tiles that a move or a removal takes. */
  pairIn(step: SavedStep): Pair {
    const { position } = this;
    return pairOf(position.tileAt(step.cells[0]), position.tileAt(step.cells[1]));
  }

  play(pair: Pair): void {
    this.position.play(pair);
    this.line.push(pair);
  }

  /** Takes back all but so many of `line`. */
  rewind(mark: int): void {
    this.position.rewind(mark);
    this.line.length = mark;
  }

  everyCell(): int[] {
    return indexes(this.position.opening.cells.length);
  }

  /** The cells in which `move`, which was the last, may have changed anything. They are rising. */
  cellsDisturbedBy(move: SavedStep): int[] {
    const { position } = this;
    const touched = position.cellsTouchedSince(position.mark() - 1);
    for (const cell of move.cells) {
      for (const neighbour of neighboursOf(position.opening, cell)) touched.push(neighbour);
    }
    sortInts(touched);
    const cells: int[] = [];
    for (let at = 0; at < touched.length; at++) {
      if (at === 0 || touched[at] !== touched[at - 1]) cells.push(touched[at]);
    }
    return cells;
  }

  /** The same for a move that is yet to be made. */
  cellsToBeDisturbedBy(move: SavedStep): int[] {
    const { position } = this;
    position.play(this.pairIn(move));
    const cells = this.cellsDisturbedBy(move);
    position.rewind(position.mark() - 1);
    return cells;
  }

  sightings(cells: readonly int[]): Sighting[] {
    return sightTiles(this.position, this.ids, cells);
  }

  /** The tiles on top, in the order of their cells. */
  tiles(): Tile[] {
    const tiles: Tile[] = [];
    for (const sighting of this.sightings(this.everyCell())) {
      if (isInView(sighting)) tiles.push(tileOf(sighting));
    }
    return tiles;
  }

  status(): GameStatus {
    if (this.position.roster.size === 0) return "won";
    return hasLegalPair(this.position) ? "playing" : "stuck";
  }

  /** The table that a step lays, if it is not a move. */
  after(step: SavedStep): Table {
    const next = isEdit(step) ? this.edited(step) : this.rearranged(step);
    if (step.solution !== undefined) {
      next.learn(step.solution);
    } else if (isEdit(step)) {
      const { pairs, moves } = this.carry(this.plan, step, next);
      next.plan = pairs;
      if (2 * pairs.length === next.ids.length) next.solution = moves;
    }
    return next;
  }

  /** What serves of a plan of this table on the one that an edit lays, before any move there. */
  carry(plan: readonly Pair[], edit: SavedStep, next: Table): Played {
    const played = carryPlan(plan, this.ids, edit.added ?? [], next.position, next.ids);
    next.position.restart();
    return played;
  }

  private edited(step: SavedStep): Table {
    const grid = this.position.grid();
    const size = grid.cells.length;
    const idAt = ints(2 * size, 0);
    for (const sighting of this.sightings(this.everyCell())) idAt[sighting.slot] = sighting.id;
    for (const cell of step.cells) idAt[cell] = idAt[cell + size];
    for (const tile of step.added ?? []) idAt[tile.cell] = tile.id;
    return new Table(applyEdit(grid, step), idAt);
  }

  /** A reshuffle or a rescue moves each tile, in the order of their slots, to a new one. */
  private rearranged(step: SavedStep): Table {
    const grid = this.position.grid();
    const idAt = ints(2 * grid.cells.length, 0);
    const sightings = this.sightings(this.everyCell());
    const kinds = ints(idAt.length, EMPTY);
    for (let at = 0; at < sightings.length; at++) {
      kinds[step.cells[at]] = sightings[at].kind;
      idAt[step.cells[at]] = sightings[at].id;
    }
    const frozen: readonly int[] = step.action === "reshuffle" ? grid.frozen : (step.frozen ?? []);
    return new Table(arrange(grid, kinds, frozen), idAt);
  }
}
