import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { CellSet } from "../rules/cell-set.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Nearness } from "./nearness.ts";
import { PairWeights } from "./pair-weights.ts";

/** With so few matches, to test them all costs less than to find those that may have changed. */
const FEW_MATCHES: int = 8;

/**
 * Keeps the weights of a position's legal pairs from move to move. A move changes few, so it tests only
 * the tiles that slid or were released, and those that a path may have opened for.
 */
export class PairLedger {
  readonly weights: PairWeights;
  private readonly position: Position;
  private readonly nearness: Nearness;
  private hasBegun: boolean = false;
  /** The moves that it has followed, and after which of them each tile was last tested with every twin. */
  private moves: int = 0;
  private readonly testedAt: int[];
  /** The ends of paths that may have opened, by the way that their lanes run. */
  private readonly byColumn: CellSet;
  private readonly byRow: CellSet;
  // The position as it was last seen: the size of its journal, its blockings and the tiles that it held.
  private read: int = 0;
  private blockings: int = 0;
  private readonly held: int[] = [];

  constructor(position: Position, nearness: Nearness) {
    const { cells } = position.opening;
    this.position = position;
    this.nearness = nearness;
    this.weights = new PairWeights(position.roster);
    this.testedAt = ints(position.cellOfTile.length, 0);
    this.byColumn = new CellSet(cells.length);
    this.byRow = new CellSet(cells.length);
  }

  /** Call this when the tiles have been put back. */
  restart(): void {
    this.hasBegun = false;
  }

  /** Brings the weights up to date. Once called in a game, it must be called after every move. */
  update(): void {
    const { position } = this;
    // Levels rest on the count of tests, so those that are spared count too.
    position.linkTests += position.roster.matches;
    if (this.hasBegun) this.followMove();
    else this.begin();
    this.read = position.mover.size;
    this.blockings = position.links.blockings;
  }

  private begin(): void {
    const { position, held, weights } = this;
    this.hasBegun = true;
    held.length = 0;
    for (let tile = 0; !position.isPlain && tile < position.cellOfTile.length; tile++) {
      if (!position.isFree(tile)) held.push(tile);
    }
    if (weights.restore()) return;
    weights.clear();
    this.testAll(false);
    // Every game of a board that is small enough begins here.
    if (position.mark() === 0) weights.keep();
  }

  private followMove(): void {
    const { position, weights, read, byColumn, byRow } = this;
    const { mover, links } = position;
    this.moves++;
    weights.strikeOut(mover.tiles[read], mover.tiles[read + 1]);
    if (position.roster.matches <= FEW_MATCHES) {
      this.testAll(false);
      return;
    }
    // A tile that slid into a free cell may have cut any path.
    if (links.blockings !== this.blockings) this.testAll(true);
    for (let at = 0; at < position.openedCount; at++)
      links.addEndsThrough(position.opened[at], byColumn, byRow);
    for (let at = read + 2; at < mover.size; at++) this.testTile(mover.tiles[at]);
    if (!position.isPlain) this.testReleased();
    this.testEnds(byColumn, true);
    this.testEnds(byRow, false);
  }

  private testAll(isLegalOnly: boolean): void {
    const { weights } = this;
    const { byKind, start, count } = this.position.roster;
    for (let kind = 0; kind < count.length; kind++) {
      if (count[kind] === 0 || (isLegalOnly && !weights.hasKind(kind))) continue;
      const end = start[kind] + count[kind];
      for (let first = start[kind]; first < end - 1; first++) {
        const a = byKind[first];
        for (let second = first + 1; second < end; second++) {
          const b = byKind[second];
          if (!isLegalOnly || weights.of(a, b) > 0) this.test(a, b);
        }
      }
    }
  }

  private testReleased(): void {
    const { held } = this;
    for (let at = held.length - 1; at >= 0; at--) {
      if (!this.position.isFree(held[at])) continue;
      this.testTile(held[at]);
      held[at] = held[held.length - 1];
      held.pop();
    }
  }

  private testTile(tile: int): void {
    if (this.testedAt[tile] === this.moves) return;
    this.testedAt[tile] = this.moves;
    const { roster } = this.position;
    const kind = roster.kindOf[tile];
    const twins = roster.count[kind] - 1;
    for (let index = 0; index < twins; index++) {
      this.test(tile, roster.twin(tile, kind, index));
    }
  }

  private test(a: int, b: int): void {
    const { position, weights } = this;
    if (position.areLegalTwins(a, b)) {
      weights.set(a, b, this.nearness.weigh(position.cellOf(a), position.cellOf(b)));
    } else if (weights.of(a, b) > 0) weights.set(a, b, 0);
  }

  /** Empties a set of ends. Their tiles can only have gained links, and only by lanes of one way. */
  private testEnds(ends: CellSet, isByColumn: boolean): void {
    const { position, weights } = this;
    const { roster, links, isPlain } = position;
    while (ends.size > 0) {
      const cell = ends.take();
      const tile = position.tileAt(cell);
      if (tile === NO_TILE || this.testedAt[tile] === this.moves) continue;
      const kind = roster.kindOf[tile];
      const twins = roster.count[kind] - 1;
      for (let index = 0; index < twins; index++) {
        const twin = roster.twin(tile, kind, index);
        const other = position.cellOf(twin);
        if (weights.of(tile, twin) > 0) continue;
        if (
          isByColumn ? !links.linkedBySomeColumn(cell, other) : !links.linkedBySomeRow(cell, other)
        )
          continue;
        if (isPlain || position.mayPair(tile, twin))
          weights.set(tile, twin, this.nearness.weigh(cell, other));
      }
    }
  }
}
