import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid } from "../rules/grid.ts";
import { hasLegalPair } from "../rules/legal-pairs.ts";
import { type Pair, pairOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { movesOf, replay } from "../rules/referee.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import { sharedLength } from "../solver/cursor.ts";
import type { Move } from "../types.ts";
import { carryPlan } from "./plan.ts";
import { applyEdit, arrange } from "./slots.ts";
import { isEdit } from "./steps.ts";
import type { GameStatus, SavedStep, Tile } from "./types.ts";

/** A tile, whether in view or not, at one moment. */
export interface Sighting {
  id: int;
  kind: int;
  cell: int;
  /** Its cell if it is on top, and otherwise that plus the number of cells. */
  slot: int;
  isFrozen: boolean;
  /** The kind beneath it, or 0. */
  under: int;
}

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
    const { pairs, fault } = replay(this.position, solution);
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

  /** Every tile in play, in the order of their slots. */
  sightings(): Sighting[] {
    const { position } = this;
    const cells = position.opening.cells.length;
    const tops: Sighting[] = [];
    const buried: Sighting[] = [];
    for (let cell = 0; cell < cells; cell++) {
      const tile = position.tileAt(cell);
      if (tile === NO_TILE) continue;
      tops.push(this.sight(tile, cell, cell));
      const beneath = position.beneath(tile);
      if (beneath !== NO_TILE) buried.push(this.sight(beneath, cell, cell + cells));
    }
    return buried.length === 0 ? tops : tops.concat(buried);
  }

  /** The tiles on top, in the order of their cells. */
  tiles(): Tile[] {
    const tiles: Tile[] = [];
    for (const sighting of this.sightings()) {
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
      next.plan = this.carry(this.plan, step, next);
      if (2 * next.plan.length === next.ids.length)
        next.solution = movesOf(next.position, next.plan);
    }
    return next;
  }

  /** What serves of a plan of this table on the one that an edit lays. */
  carry(plan: readonly Pair[], edit: SavedStep, next: Table): Pair[] {
    return carryPlan(plan, this.ids, edit.added ?? [], next.position.opening, next.ids);
  }

  private edited(step: SavedStep): Table {
    const grid = this.position.grid();
    const size = grid.cells.length;
    const idAt = ints(2 * size, 0);
    for (const sighting of this.sightings()) idAt[sighting.slot] = sighting.id;
    for (const cell of step.cells) idAt[cell] = idAt[cell + size];
    for (const tile of step.added ?? []) idAt[tile.cell] = tile.id;
    return new Table(applyEdit(grid, step), idAt);
  }

  /** A reshuffle or a rescue moves each of `sightings()` to its slot. */
  private rearranged(step: SavedStep): Table {
    const grid = this.position.grid();
    const idAt = ints(2 * grid.cells.length, 0);
    const sightings = this.sightings();
    const kinds = ints(idAt.length, EMPTY);
    for (let at = 0; at < sightings.length; at++) {
      kinds[step.cells[at]] = sightings[at].kind;
      idAt[step.cells[at]] = sightings[at].id;
    }
    const frozen: readonly int[] = step.action === "reshuffle" ? grid.frozen : (step.frozen ?? []);
    return new Table(arrange(grid, kinds, frozen), idAt);
  }

  private sight(tile: int, cell: int, slot: int): Sighting {
    const { position } = this;
    const beneath = position.beneath(tile);
    return {
      id: this.ids[tile],
      kind: position.kindValueOf(tile),
      cell,
      slot,
      isFrozen: position.isFrozen(tile),
      under: beneath === NO_TILE ? EMPTY : position.kindValueOf(beneath),
    };
  }
}

export function isInView(sighting: Sighting): boolean {
  return sighting.slot === sighting.cell;
}

export function tileOf(sighting: Sighting): Tile {
  const { id, kind, cell } = sighting;
  const tile: Tile = { id, kind, cell };
  if (sighting.isFrozen) tile.frozen = true;
  if (sighting.under !== EMPTY) tile.under = sighting.under;
  return tile;
}
