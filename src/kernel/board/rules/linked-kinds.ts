import { flags } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { CellSet } from "./cell-set.ts";
import type { Links } from "./links.ts";
import type { Position } from "./position.ts";
import { NO_TILE } from "./whereabouts.ts";

/**
 * Spares the tests of kinds that have no link. Where nothing slides a link never breaks, and a new one
 * runs through a cell that was just freed, so only the tiles in sight of that cell need testing.
 */
export class LinkedKinds {
  /** False only for a kind of which no two tiles are linked. */
  mayLink: boolean[];
  /** Whether some kind is known to have no link, so that freed cells must be heeded. */
  isWatching: boolean = false;
  private readonly position: Position;
  private readonly links: Links;
  // The ends of paths that may be new, by the way that their lane runs.
  private readonly byColumn: CellSet;
  private readonly byRow: CellSet;

  /** @param links The position's own, or a copy in which more cells are free. */
  constructor(position: Position, links: Links) {
    this.position = position;
    this.links = links;
    this.mayLink = flags(position.roster.count.length, true);
    this.byColumn = new CellSet(position.opening.cells.length);
    this.byRow = new CellSet(position.opening.cells.length);
  }

  /** Finds out whether a kind has a link. Not for a board with stacks, whose lower tiles are out of sight. */
  test(kind: int): void {
    const { cellOfTile, roster } = this.position;
    const { byKind, start, count } = roster;
    const end = start[kind] + count[kind];
    for (let a = start[kind]; a < end - 1; a++) {
      for (let b = a + 1; b < end; b++) {
        if (this.links.linked(cellOfTile[byKind[a]], cellOfTile[byKind[b]])) return;
      }
    }
    this.mayLink[kind] = false;
    this.isWatching = true;
  }

  stopWatching(): void {
    if (this.isWatching) this.mayLink.fill(true);
    this.isWatching = false;
  }

  /** Takes on what was known of the same cells before. */
  adopt(mayLink: boolean[]): void {
    this.mayLink = mayLink;
    this.isWatching = mayLink.indexOf(false) >= 0;
  }

  noteFreed(cell: int): void {
    if (this.isWatching) this.links.addEndsThrough(cell, this.byColumn, this.byRow);
  }

  /** Tests the tiles that the freed cells concern, and adds to `gained` each kind that they link. */
  catchUp(gained: int[]): void {
    this.testEnds(this.byColumn, true, gained);
    this.testEnds(this.byRow, false, gained);
  }

  private testEnds(ends: CellSet, isByColumn: boolean, gained: int[]): void {
    const { position, links, mayLink } = this;
    const { roster } = position;
    while (ends.size > 0) {
      const cell = ends.take();
      const tile = position.tileAt(cell);
      if (tile === NO_TILE) continue;
      const kind = roster.kindOf[tile];
      for (let index = 0; !mayLink[kind] && index < roster.count[kind] - 1; index++) {
        const other = position.cellOf(roster.twin(tile, kind, index));
        if (
          isByColumn ? links.linkedBySomeColumn(cell, other) : links.linkedBySomeRow(cell, other)
        ) {
          mayLink[kind] = true;
          gained.push(kind);
        }
      }
    }
  }
}
