import { swapItems } from "../../core/order.ts";
import { flags } from "../../prelude/lists.ts";
import { type int, oneIf } from "../../prelude/numbers.ts";

/** The cells that a matching pairs up. */
export class Members {
  count: int = 0;
  /** In rising order, among a few cells that have left. */
  listed: int[] = [];
  private readonly isMember: boolean[];
  private readonly isListed: boolean[];

  constructor(cells: int) {
    this.isMember = flags(cells, false);
    this.isListed = flags(cells, false);
  }

  has(cell: int): boolean {
    return this.isMember[cell];
  }

  set(cell: int, isMember: boolean): void {
    this.count += oneIf(isMember) - oneIf(this.isMember[cell]);
    this.isMember[cell] = isMember;
    if (isMember && !this.isListed[cell]) this.list(cell);
  }

  /** Strikes off the cells that have left, once they are a fifth of the list. */
  tidy(): void {
    if (4 * this.listed.length <= 5 * this.count) return;
    const kept: int[] = [];
    for (const cell of this.listed) {
      this.isListed[cell] = this.isMember[cell];
      if (this.isMember[cell]) kept.push(cell);
    }
    this.listed = kept;
  }

  private list(cell: int): void {
    const { listed } = this;
    this.isListed[cell] = true;
    listed.push(cell);
    for (let at = listed.length - 1; at > 0 && listed[at - 1] > cell; at--) {
      swapItems(listed, at - 1, at);
    }
  }
}
