import { EMPTY, WALL } from "../cells.ts";
import type { Field } from "../field.ts";
import { Links } from "../links.ts";

/** Which cells a path could join if the board held nothing but its walls. */
export class Sightlines {
  private readonly links: Links;
  private readonly cells: readonly number[];
  /** For each cell, the others that it can reach, as bits. Found when first asked for. */
  private readonly rows: (Int32Array | undefined)[];

  constructor(field: Field) {
    this.cells = field.cells.map((value) => Math.min(value, EMPTY));
    this.links = new Links({ ...field, cells: this.cells });
    this.rows = this.cells.map(() => undefined);
    this.cells.forEach((value, cell) => {
      if (value !== WALL) this.links.survey(cell);
    });
  }

  /** Calls `visit` with each cell of `among` that `cell` can reach, until it returns true. */
  some(cell: number, among: CellSet, visit: (other: number) => boolean): boolean {
    const row = this.rows[cell] ?? this.findRow(cell);
    for (let word = 0; word < row.length; word++) {
      for (let bits = row[word] & among.words[word]; bits !== 0; bits &= bits - 1) {
        if (visit(word * 32 + 31 - Math.clz32(bits & -bits))) return true;
      }
    }
    return false;
  }

  private findRow(cell: number): Int32Array {
    const { cells, links } = this;
    const reached = new CellSet(cells.length);
    for (let other = 0; other < cells.length; other++) {
      if (cells[other] === EMPTY && other !== cell && links.linked(cell, other)) reached.add(other);
    }
    this.rows[cell] = reached.words;
    return reached.words;
  }
}

export class CellSet {
  readonly words: Int32Array;

  constructor(cells: number) {
    this.words = new Int32Array((cells + 31) >> 5);
  }

  has(cell: number): boolean {
    return (this.words[cell >> 5] & (1 << cell)) !== 0;
  }

  add(cell: number): void {
    this.words[cell >> 5] |= 1 << cell;
  }

  delete(cell: number): void {
    this.words[cell >> 5] &= ~(1 << cell);
  }
}
