import {
  ALONG_LINE,
  LINE_SHIFT,
  MARGIN,
  type Spot,
  spotAt,
  spotCount,
  transpose,
} from "./spots.ts";

const WORDS_PER_LINE = 4;

/**
 * The link test, over a bit mask of the blocked cells in each row and each column.
 *
 * A path of at most two turns leaves one end along its row, follows some column (the lane), and
 * reaches the other end along that one's row; or it does the same with rows and columns exchanged.
 * Any segment may have no length. So two cells are linked when their free spans share a lane that
 * no line between them blocks.
 */
export class Links {
  /** The rows' masks, then the columns'. Each line is fenced at both ends, so every scan stops. */
  readonly masks: Int32Array;
  private readonly columnsStart: number;

  constructor(rows: number, cols: number, border: boolean) {
    this.columnsStart = spotCount(rows);
    this.masks = new Int32Array((this.columnsStart + spotCount(cols)) >> 5);
    const fence = border ? MARGIN : 1;
    for (let row = 0; row < rows; row++) {
      this.flip(spotAt(row, -fence));
      this.flip(spotAt(row, cols - 1 + fence));
    }
    for (let col = 0; col < cols; col++) {
      this.flip(this.columnsStart + spotAt(col, -fence));
      this.flip(this.columnsStart + spotAt(col, rows - 1 + fence));
    }
  }

  /** Blocks a free cell, or frees a blocked one. */
  toggle(spot: Spot): void {
    this.flip(spot);
    this.flip(this.columnsStart + transpose(spot));
  }

  /** Whether a path joins two different cells. What the cells themselves hold does not matter. */
  linked(a: Spot, b: Spot): boolean {
    return this.linkedByColumn(a, b, 0, ALONG_LINE) || this.linkedByRow(a, b, 0, ALONG_LINE);
  }

  /** Whether a path has one of the columns `first` to `last`, numbered as in spots, as its lane. */
  linkedByColumn(a: Spot, b: Spot, first: number, last: number): boolean {
    return this.shareLane(a, b, first, last);
  }

  /** As `linkedByColumn`, for rows. */
  linkedByRow(a: Spot, b: Spot, first: number, last: number): boolean {
    const { columnsStart } = this;
    return this.shareLane(columnsStart + transpose(a), columnsStart + transpose(b), first, last);
  }

  private shareLane(a: number, b: number, first: number, last: number): boolean {
    const low = Math.max(first, this.spanStart(a), this.spanStart(b));
    const high = Math.min(last, this.spanEnd(a), this.spanEnd(b));
    if (low > high) return false;
    const { masks } = this;
    const from = ((Math.min(a, b) >> LINE_SHIFT) + 1) * WORDS_PER_LINE;
    const to = (Math.max(a, b) >> LINE_SHIFT) * WORDS_PER_LINE;
    for (let word = low >> 5; word <= high >> 5; word++) {
      let lanes = word === low >> 5 ? -1 << low : -1;
      if (word === high >> 5) lanes &= ~(-2 << high);
      for (let at = from + word; at < to && lanes !== 0; at += WORDS_PER_LINE) lanes &= ~masks[at];
      if (lanes !== 0) return true;
    }
    return false;
  }

  /** How far back along its line a path from this bit's cell can run. */
  private spanStart(bit: number): number {
    let word = bit >> 5;
    let blocked = this.masks[word] & ~(-1 << bit);
    while (blocked === 0) blocked = this.masks[--word];
    return ((word << 5) + 32 - Math.clz32(blocked)) & ALONG_LINE;
  }

  private spanEnd(bit: number): number {
    let word = bit >> 5;
    let blocked = this.masks[word] & (-2 << bit);
    while (blocked === 0) blocked = this.masks[++word];
    return ((word << 5) + 30 - Math.clz32(blocked & -blocked)) & ALONG_LINE;
  }

  private flip(bit: number): void {
    this.masks[bit >> 5] ^= 1 << bit;
  }
}
