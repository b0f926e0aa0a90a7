import { zeros } from "../core/zeros.ts";
import { EMPTY, WALL } from "./cells.ts";
import type { Field } from "./field.ts";

/** Which way a lane runs. The values are the bit offsets of that axis in a span and in a place. */
export type Axis = 0 | 8;
export const COLUMN_LANE = 0;
export const ROW_LANE = 8;

/** Here rows and columns count from 1, leaving 0 for the border, and none is above this. */
const FAR = 127;
const FAR_END = 16;
const APART = 0x0080_0080;
const WORDS_PER_LINE = 4;

/**
 * The link test.
 *
 * A path of at most two turns leaves one end along its row, follows some column (its lane), and
 * reaches the other end along that one's row; or does the same with rows and columns exchanged.
 * Any segment may have no length. So two cells are linked when their free spans share a lane that
 * none of the lines between them blocks.
 */
export class Links {
  private readonly rows: number;
  private readonly cols: number;
  /** 1 when paths may use the border. */
  private readonly margin: number;
  /** Each cell's column and row, a byte each. */
  private readonly places: number[];
  /**
   * How far a path can run from each blocked cell, a byte each: its first column, its first row,
   * and `FAR` less its last column and its last row. One addition then compares all four.
   */
  private readonly spans: number[];
  /** The blocked cells of each row as bits, and then of each column. */
  private readonly masks: number[];

  constructor({ rows, cols, cells, border }: Field) {
    this.rows = rows;
    this.cols = cols;
    this.margin = border ? 1 : 0;
    this.places = new Array<number>(cells.length);
    this.spans = new Array<number>(cells.length);
    this.masks = zeros((rows + cols + 1) * WORDS_PER_LINE);
    this.load(cells);
  }

  /** Whether a path joins two different blocked cells. */
  linked(a: number, b: number): boolean {
    const other = this.spans[b];
    // A byte of the sum passes 127 where one span starts after the other has ended.
    const sum = (this.spans[a] + ((other << FAR_END) | (other >>> FAR_END))) | 0;
    return (
      ((sum & APART) === 0 && this.hasLane(a, b, COLUMN_LANE, 0, FAR)) ||
      (((sum >> ROW_LANE) & APART) === 0 && this.hasLane(a, b, ROW_LANE, 0, FAR))
    );
  }

  /** Whether a path between two blocked cells can follow this column or row, counted from 0. */
  linkedVia(a: number, b: number, axis: Axis, lane: number): boolean {
    return this.hasLane(a, b, axis, lane + 1, lane + 1);
  }

  /** Blocks or frees a cell. */
  set(cell: number, isBlocked: boolean): void {
    const place = this.places[cell];
    if (this.isBlocked(place >> ROW_LANE, place & FAR) === isBlocked) return;
    if (isBlocked) {
      this.survey(cell);
      this.block(cell);
    } else {
      this.free(cell);
    }
  }

  /** Takes on the state of another `Links` of the same size. */
  copyFrom(other: Links): void {
    const { spans, masks } = this;
    for (let at = 0; at < spans.length; at++) spans[at] = other.spans[at];
    for (let at = 0; at < masks.length; at++) masks[at] = other.masks[at];
  }

  /** As blocking each cell in turn, but only the neighbours to the left and above need telling. */
  private load(cells: readonly number[]): void {
    const { rows, cols, margin, places, spans } = this;
    const open = span(1 - margin, 1 - margin, cols + margin, rows + margin);
    const above = zeros(cols + 1);
    for (let row = 1, cell = 0; row <= rows; row++) {
      for (let col = 1, left = 0; col <= cols; col++, cell++) {
        places[cell] = (row << ROW_LANE) | col;
        spans[cell] = open;
        if (cells[cell] <= EMPTY && cells[cell] !== WALL) continue;
        this.flip(row, col);
        if (left > 0) {
          spans[cell] += left + margin;
          spans[cell + left - col] += (cols + margin - col + 1) << FAR_END;
        }
        if (above[col] > 0) {
          spans[cell] += (above[col] + margin) << ROW_LANE;
          spans[cell + (above[col] - row) * cols] +=
            (rows + margin - row + 1) << (FAR_END + ROW_LANE);
        }
        left = col;
        above[col] = row;
      }
    }
  }

  private hasLane(a: number, b: number, axis: Axis, first: number, last: number): boolean {
    const { spans, places, masks } = this;
    const spanA = spans[a] >> axis;
    const spanB = spans[b] >> axis;
    const low = Math.max(first, spanA & FAR, spanB & FAR);
    const high = FAR - Math.max(FAR - last, (spanA >> FAR_END) & FAR, (spanB >> FAR_END) & FAR);
    if (low > high) return false;
    const firstMask = axis === COLUMN_LANE ? 0 : this.rows;
    const lineA = firstMask + ((places[a] >> (ROW_LANE - axis)) & FAR);
    const lineB = firstMask + ((places[b] >> (ROW_LANE - axis)) & FAR);
    const from = (Math.min(lineA, lineB) + 1) * WORDS_PER_LINE;
    const to = Math.max(lineA, lineB) * WORDS_PER_LINE;
    for (let word = low >> 5; word <= high >> 5; word++) {
      let lanes = word === low >> 5 ? -1 << low : -1;
      if (word === high >> 5) lanes &= ~(-2 << high);
      for (let at = from + word; at < to && lanes !== 0; at += WORDS_PER_LINE) lanes &= ~masks[at];
      if (lanes !== 0) return true;
    }
    return false;
  }

  /** Lets a free cell be an end of `linked`, without blocking it, until the next `set`. */
  survey(cell: number): void {
    const row = this.places[cell] >> ROW_LANE;
    const col = this.places[cell] & FAR;
    let left = col - 1;
    let above = row - 1;
    let right = col + 1;
    let below = row + 1;
    while (left > 0 && !this.isBlocked(row, left)) left--;
    while (above > 0 && !this.isBlocked(above, col)) above--;
    while (right <= this.cols && !this.isBlocked(row, right)) right++;
    while (below <= this.rows && !this.isBlocked(below, col)) below++;
    this.spans[cell] = this.spanBetween(left, above, right, below);
  }

  /** The span inside the nearest blocked column or row on each side, or else the border's. */
  private spanBetween(left: number, above: number, right: number, below: number): number {
    const { rows, cols, margin } = this;
    return span(
      left + 1 - (left === 0 ? margin : 0),
      above + 1 - (above === 0 ? margin : 0),
      right - 1 + (right > cols ? margin : 0),
      below - 1 + (below > rows ? margin : 0),
    );
  }

  /** Blocks a cell whose span is known. */
  private block(cell: number): void {
    const row = this.places[cell] >> ROW_LANE;
    const col = this.places[cell] & FAR;
    this.flip(row, col);
    this.tellNeighbours(cell, span(col + 1, row + 1, col - 1, row - 1));
  }

  private free(cell: number): void {
    this.flip(this.places[cell] >> ROW_LANE, this.places[cell] & FAR);
    this.tellNeighbours(cell, this.spans[cell]);
  }

  /** Gives the four cells that bound this one's span their new ends on the side that faces it. */
  private tellNeighbours(cell: number, ends: number): void {
    const { rows, cols, spans } = this;
    const row = this.places[cell] >> ROW_LANE;
    const col = this.places[cell] & FAR;
    const own = spans[cell];
    const left = (own & FAR) - 1;
    const above = ((own >> 8) & FAR) - 1;
    const right = FAR - ((own >> 16) & FAR) + 1;
    const below = FAR - (own >> 24) + 1;
    if (right <= cols) copyBits(spans, cell + right - col, ends, FAR);
    if (below <= rows) copyBits(spans, cell + (below - row) * cols, ends, FAR << 8);
    if (left > 0) copyBits(spans, cell + left - col, ends, FAR << 16);
    if (above > 0) copyBits(spans, cell + (above - row) * cols, ends, FAR << 24);
  }

  private isBlocked(row: number, col: number): boolean {
    return (this.masks[row * WORDS_PER_LINE + (col >> 5)] & (1 << col)) !== 0;
  }

  private flip(row: number, col: number): void {
    this.masks[row * WORDS_PER_LINE + (col >> 5)] ^= 1 << col;
    this.masks[(this.rows + col) * WORDS_PER_LINE + (row >> 5)] ^= 1 << row;
  }
}

function span(firstCol: number, firstRow: number, lastCol: number, lastRow: number): number {
  return firstCol | (firstRow << 8) | ((FAR - lastCol) << 16) | ((FAR - lastRow) << 24);
}

function copyBits(words: number[], at: number, from: number, mask: number): void {
  words[at] ^= (words[at] ^ from) & mask;
}
