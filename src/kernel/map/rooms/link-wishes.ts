/** What the rules ask of the links that leave a floor. Guides write it, and the linkers heed it. */
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";

/** The leeway of a node whose routes need never fork. */
export const AT_LEISURE: int = 1_000_000;

export class LinkWishes {
  /** For each node, how many in a row from it may have only one link. At 0 it must fork. */
  readonly leeway: int[];
  /** For each floor, the leeway of a node that only forks lead to. */
  readonly freshLeeway: int[];
  /** For each node, the nearest to its left with which it may not share a child, or -1. */
  readonly apartFrom: int[];

  constructor(floors: int, stride: int) {
    this.leeway = ints(floors * stride, AT_LEISURE);
    this.freshLeeway = ints(floors, AT_LEISURE);
    this.apartFrom = ints(floors * stride, -1);
  }

  /** Whether the nodes from `first` to `last` may all lead to one. */
  mayMeet(first: int, last: int): boolean {
    for (let node = first + 1; node <= last; node++) {
      if (this.apartFrom[node] >= first) return false;
    }
    return true;
  }
}
