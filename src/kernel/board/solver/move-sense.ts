import { ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { type Grid, NO_CELL } from "../rules/grid.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import { type Pass, passesOf } from "../rules/pass.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";

/** As a number of tiles that slide. It is halved for a gravity's second pass. */
const HARM_OF_PARTING: int = 6;
// What makes a position promising. A kind's last two tiles are a risk, as neither has another twin.
const PROMISE_OF_MOVE_MADE: float = 0.6;
const PROMISE_OF_PLAYABLE_KIND: int = 2;
const RISK_OF_LAST_PAIR: int = 1;
const RISK_OF_PARTED_PAIR: int = 2;

/** One pass, cell by cell. */
class Slope {
  /** Leads to the next cell away from where tiles gather. */
  readonly rise: int[];
  /** How many cells lie that way in the same stretch. */
  readonly room: int[];

  constructor(grid: Grid, pass: Pass) {
    this.rise = ints(grid.cells.length, 0);
    this.room = ints(grid.cells.length, 0);
    for (const stretch of pass.stretches) {
      const { foot, rise, size } = stretch;
      for (let height = 0; height < size; height++) {
        this.rise[foot + height * rise] = rise;
        this.room[foot + height * rise] = size - 1 - height;
      }
    }
  }
}

/**
 * Two rules of thumb for play under gravity. Make few tiles slide, which keeps the other moves. And
 * do not leave a kind's last two tiles in different halves, which neither will ever leave. It also
 * tells how promising a position is.
 */
export class MoveSense {
  private readonly position: Position;
  /** For each gravity of the board in turn. */
  private readonly slopes: Slope[][] = [];

  constructor(position: Position) {
    const grid = position.opening;
    this.position = position;
    for (let turn = 0; turn < grid.gravities.length; turn++) {
      const earliest = grid.gravities.indexOf(grid.gravities[turn]);
      this.slopes.push(earliest < turn ? this.slopes[earliest] : slopesOf(grid, turn));
    }
  }

  /** How much harm a legal move is likely to do. */
  harmOf(pair: Pair): int {
    const { position } = this;
    const { byKind, start, count, kindOf } = position.roster;
    const a = firstOf(pair);
    const b = secondOf(pair);
    const kind = kindOf[a];
    // The cells of the two tiles that the move leaves, if it leaves two.
    let one = NO_CELL;
    let other = NO_CELL;
    for (let at = start[kind]; count[kind] === 4 && at < start[kind] + 4; at++) {
      if (byKind[at] === a || byKind[at] === b) continue;
      other = one;
      one = position.cellOf(byKind[at]);
    }
    let harm = 0;
    let parting = HARM_OF_PARTING;
    for (const slope of this.slopes[position.mark() % this.slopes.length]) {
      harm += this.countAbove(slope, a) + this.countAbove(slope, b);
      if (one !== NO_CELL && slope.rise[one] !== slope.rise[other]) harm += parting;
      parting = parting >> 1;
    }
    return harm;
  }

  /** How hopeful the position is, given its legal pairs, which are listed kind by kind. */
  promiseOf(pairs: readonly Pair[]): float {
    const { position } = this;
    const { byKind, start, count, kindOf } = position.roster;
    const slopes = this.slopes[position.mark() % this.slopes.length];
    let promise: float = PROMISE_OF_MOVE_MADE * position.mark();
    let lastKind = -1;
    for (const pair of pairs) {
      const kind = kindOf[firstOf(pair)];
      if (kind !== lastKind) promise += PROMISE_OF_PLAYABLE_KIND;
      lastKind = kind;
    }
    for (let kind = 0; kind < count.length; kind++) {
      if (count[kind] !== 2) continue;
      promise -= RISK_OF_LAST_PAIR;
      if (slopes.length === 0) continue;
      const { rise } = slopes[0];
      const a = position.cellOf(byKind[start[kind]]);
      const b = position.cellOf(byKind[start[kind] + 1]);
      if (rise[a] !== rise[b]) promise -= RISK_OF_PARTED_PAIR;
    }
    return promise;
  }

  private countAbove(slope: Slope, tile: int): int {
    const { position } = this;
    const cell = position.cellOf(tile);
    const rise = slope.rise[cell];
    let tiles = 0;
    while (tiles < slope.room[cell] && position.tileAt(cell + (tiles + 1) * rise) !== NO_TILE)
      tiles++;
    return tiles;
  }
}

function slopesOf(grid: Grid, turn: int): Slope[] {
  const slopes: Slope[] = [];
  for (const pass of passesOf(grid, turn)) slopes.push(new Slope(grid, pass));
  return slopes;
}
