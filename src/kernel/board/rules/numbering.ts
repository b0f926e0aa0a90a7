import { IntMap } from "../../prelude/int-map.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";

const UNNUMBERED: int = -1;

/** Numbers values of 0 or more from 0, in the order in which they are first met. */
export class Numbering {
  /** The value that has each number. */
  readonly values: int[] = [];
  /** Most values are small, and a list is several times quicker than a map. */
  private readonly small: int[];
  private readonly large: IntMap = new IntMap();

  constructor(smallValues: int) {
    this.small = ints(smallValues, UNNUMBERED);
  }

  numberOf(value: int): int {
    const isSmall = value < this.small.length;
    const known = isSmall ? this.small[value] : this.large.get(value, UNNUMBERED);
    if (known !== UNNUMBERED) return known;
    const fresh = this.values.length;
    this.values.push(value);
    if (isSmall) this.small[value] = fresh;
    else this.large.set(value, fresh);
    return fresh;
  }
}
