/**
 * Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
 * node has one or two links, and no links cross. That can be done exactly when neither floor is
 * more than twice as wide as the other.
 */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, oneIf } from "../../prelude/numbers.ts";

const RIGHT_CHANCE: float = 1 / 4;
const LEFT_CHANCE: float = 1 / 3;

/** Links one pair of floors at a time. Within it, a node is its rank from the left. */
export class TwoPass {
  private readonly random: Random;
  private readonly rightChance: float;
  private readonly leftChance: float;
  /** For each lower node, the leftmost and rightmost upper nodes that it leads to. */
  readonly left: int[];
  readonly right: int[];
  /** For each upper node, how many links reach it. */
  private readonly arrivals: int[];

  constructor(widest: int, branching: float, random: Random) {
    this.random = random;
    this.rightChance = RIGHT_CHANCE * branching;
    this.leftChance = LEFT_CHANCE * branching;
    this.left = ints(widest, 0);
    this.right = ints(widest, 0);
    this.arrivals = ints(widest, 0);
  }

  /** Links a floor of `lower` nodes to one of `upper`, and leaves the links in `left` and `right`. */
  link(lower: int, upper: int): void {
    const { left, right } = this;
    this.firstPass(lower, upper);
    this.secondPass(lower, upper);
    // The passes favour one side, so a coin decides which side that is.
    if (!this.random.heads()) return;
    for (let node = 0; node < lower; node++) {
      const leftmost = left[node];
      left[node] = upper - 1 - right[lower - 1 - node];
      right[lower - 1 - node] = upper - 1 - leftmost;
    }
  }

  /**
   * Gives every lower node one link.
   *
   * An inner node passes over at most one upper node, which the lower node before it takes in the
   * second pass. A choice is offered only if the nodes that remain can still serve each other.
   */
  private firstPass(lower: int, upper: int): void {
    const { left, arrivals } = this;
    for (let node = 0; node < upper; node++) arrivals[node] = 0;
    left[0] = 0;
    arrivals[0] = 1;
    let pointer = 0;
    // The links that reach `pointer`. None reach any node after it.
    let held = 1;
    for (let node = 1; node < lower - 1; node++) {
      const lowerLeft = lower - 1 - node;
      if (upper - 2 - pointer > lowerLeft) {
        pointer++;
        held = 0;
      }
      const upperLeft = upper - 1 - pointer;
      const movesOn =
        !isCompletable(lowerLeft, upperLeft, held) ||
        (isCompletable(lowerLeft, upperLeft - 1, 0) && this.random.heads());
      pointer += oneIf(movesOn);
      held = movesOn ? 1 : held + 1;
      left[node] = pointer;
      arrivals[pointer] = held;
      if (held === 2) {
        pointer++;
        held = 0;
      }
    }
    if (lower === 1) return;
    left[lower - 1] = upper - 1;
    arrivals[upper - 1]++;
  }

  /** Gives each lower node at most one more link, to a neighbour of its first target. */
  private secondPass(lower: int, upper: int): void {
    const { left, right, arrivals } = this;
    // The rightmost target of the node before. The first node cannot go left.
    let reached = 0;
    let target = 0;
    for (let node = 0; node < lower; node++) {
      const following = node + 1 < lower ? left[node + 1] : upper - 1;
      const canGoLeft = reached < target;
      reached = target;
      if (target < following && this.takes(target + 1, this.rightChance)) {
        reached++;
        arrivals[reached]++;
      } else if (canGoLeft && this.takes(target - 1, this.leftChance)) {
        left[node] = target - 1;
      }
      right[node] = reached;
      target = following;
    }
  }

  /** An upper node with no link is always taken, and one with a single link by chance. */
  private takes(target: int, chance: float): boolean {
    const links = this.arrivals[target];
    return links === 0 || (links === 1 && this.random.chance(chance));
  }
}

/**
 * Whether the floors can still be linked if a node takes a target that has `held` links. The two
 * have `lowerLeft` and `upperLeft` nodes after them.
 */
function isCompletable(lowerLeft: int, upperLeft: int, held: int): boolean {
  return upperLeft >= 0 && upperLeft <= 2 * lowerLeft + 1 && lowerLeft <= 2 * upperLeft + 1 - held;
}
