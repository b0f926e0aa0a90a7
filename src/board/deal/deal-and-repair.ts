import type { Random } from "../../core/random.ts";
import type { Field } from "../field.ts";
import { NO_TILE, Position } from "../position.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../roster.ts";
import type { Move } from "../types.ts";
import { Sweep } from "./sweep.ts";
import type { WallGuard } from "./wall-guard.ts";

/** How many rows and columns away to look for a tile's partner, before looking everywhere. */
const REACH = 7;
/** How near to the last move a new link is likely to begin, and how many tiles there to try. */
const NEAR = 1;
const ANCHORS = 4;

export interface Deal {
  cells: number[];
  solution: Move[];
}

/**
 * Deal and repair: plays a shuffled board, and wherever play sticks, swaps the kinds of two tiles
 * so that a pair that is linked becomes a match.
 *
 * Paths and gravity depend on where tiles are, never on their kinds, and a swap touches only tiles
 * that are still in play. So the moves already made stay legal, and all of them are a solution.
 */
export class DealAndRepair {
  readonly position: Position;
  private readonly random: Random;
  private readonly guard: WallGuard | undefined;
  private readonly sweep: Sweep;
  private readonly solution: Move[] = [];
  private lastPair = NO_PAIR;
  /** The length of the journal before the last move. */
  private lastMark = 0;

  constructor(shuffled: Field, random: Random, guard?: WallGuard) {
    this.position = new Position(shuffled);
    this.random = random;
    this.guard = guard;
    this.sweep = new Sweep(this.position, random);
  }

  /** Fails only where walls leave no two tiles linked. */
  run(): Deal | undefined {
    const { position } = this;
    const { roster } = position;
    const startCells = position.cellOf.slice();
    const admits = (pair: Pair): boolean => this.admits(pair);
    while (roster.size > 0) {
      let pair = this.sweep.find(admits);
      if (pair === NO_PAIR) pair = this.repair();
      if (pair === NO_PAIR) return undefined;
      this.solution.push(position.moveOf(pair));
      this.lastPair = pair;
      this.lastMark = position.journal.length;
      position.play(pair);
    }
    const cells = position.field.cells.slice();
    for (let tile = 0; tile < startCells.length; tile++) {
      cells[startCells[tile]] = position.valueOfTile(tile);
    }
    return { cells, solution: this.solution };
  }

  /** Makes a match of two linked tiles. */
  private repair(): Pair {
    const { roster } = this.position;
    let pair = this.newLink();
    if (pair === NO_PAIR) pair = this.anyLink();
    if (pair === NO_PAIR) return pair;
    const kept = firstOf(pair);
    const changed = secondOf(pair);
    if (roster.kindOf[kept] !== roster.kindOf[changed]) {
      roster.swapKinds(changed, roster.drawTwin(kept, this.random));
    }
    return pair;
  }

  /**
   * A link that the last move opened. An older one would have been a move in earlier positions
   * too, and repairs would add up to an easy board.
   */
  private newLink(): Pair {
    const { position, random, lastPair } = this;
    if (lastPair === NO_PAIR) return NO_PAIR;
    const { a, b } = this.solution[this.solution.length - 1];
    const anchors = this.tilesAround(a, NEAR).concat(this.tilesAround(b, NEAR));
    random.shuffle(anchors);
    for (const anchor of anchors.slice(0, ANCHORS)) {
      const partners = this.linkedAround(anchor);
      position.rewind(this.lastMark);
      const opened = partners.filter((tile) => !position.linked(anchor, tile));
      position.play(lastPair);
      if (opened.length === 0) continue;
      const link = pairOf(anchor, opened[random.below(opened.length)]);
      if (this.admits(link)) return link;
    }
    return NO_PAIR;
  }

  private anyLink(): Pair {
    const { position, guard } = this;
    const { roster } = position;
    const admitted = (link: Pair): Pair => (link !== NO_PAIR && this.admits(link) ? link : NO_PAIR);
    let link = this.fromSomeTile((tile) => {
      const partners = this.linkedAround(tile);
      if (partners.length === 0)
        return guard ? admitted(guard.linkedMates(position, tile)) : NO_PAIR;
      const near = admitted(pairOf(tile, partners[this.random.below(partners.length)]));
      return near === NO_PAIR && guard ? admitted(guard.linkedMates(position, tile)) : near;
    });
    if (link !== NO_PAIR) return link;
    link = this.fromSomeTile((tile) => {
      const inPlay = roster.tiles.slice(0, roster.size);
      const partner = inPlay.find((other) => other !== tile && position.linked(tile, other));
      return partner === undefined ? NO_PAIR : pairOf(tile, partner);
    });
    if (link !== NO_PAIR) guard?.admits(position, link, true);
    return link;
  }

  /** Tries the tiles in play in turn, from a random one, until `find` gives a pair. */
  private fromSomeTile(find: (tile: number) => Pair): Pair {
    const { roster } = this.position;
    const first = this.random.below(roster.size);
    for (let at = 0; at < roster.size; at++) {
      const pair = find(roster.tiles[(first + at) % roster.size]);
      if (pair !== NO_PAIR) return pair;
    }
    return NO_PAIR;
  }

  private admits(pair: Pair): boolean {
    return this.guard === undefined || this.guard.admits(this.position, pair, false);
  }

  private linkedAround(tile: number): number[] {
    const { position } = this;
    const around = this.tilesAround(position.cellOf[tile], REACH);
    return around.filter((other) => other !== tile && position.linked(tile, other));
  }

  private tilesAround(cell: number, reach: number): number[] {
    const { field, tileAt } = this.position;
    const { rows, cols } = field;
    const centreRow = Math.floor(cell / cols);
    const firstCol = Math.max(0, (cell % cols) - reach);
    const lastCol = Math.min(cols - 1, (cell % cols) + reach);
    const tiles: number[] = [];
    for (let row = Math.max(0, centreRow - reach); row < rows && row <= centreRow + reach; row++) {
      for (let at = row * cols + firstCol; at <= row * cols + lastCol; at++) {
        if (tileAt[at] !== NO_TILE) tiles.push(tileAt[at]);
      }
    }
    return tiles;
  }
}
