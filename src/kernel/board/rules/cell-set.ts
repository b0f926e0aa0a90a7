import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";

/** Some cells of one board. Every step takes constant time. */
export class CellSet {
  size: int = 0;
  private readonly cells: int[];
  /** 1 for a member, and otherwise 0. */
  private readonly marks: int[];

  constructor(cells: int) {
    this.cells = ints(cells, 0);
    this.marks = ints(cells, 0);
  }

  has(cell: int): boolean {
    return this.marks[cell] !== 0;
  }

  add(cell: int): void {
    if (this.has(cell)) return;
    this.marks[cell] = 1;
    this.cells[this.size] = cell;
    this.size++;
  }

  /** Removes one. There must be one. */
  take(): int {
    this.size--;
    const cell = this.cells[this.size];
    this.marks[cell] = 0;
    return cell;
  }
}
