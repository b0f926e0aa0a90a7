/**
 * Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
 * node has one or two links, and no links cross. That can be done exactly when neither floor is
 * more than twice as wide as the other.
 */
import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, oneIf } from "../../prelude/numbers.ts";
import type { Ascent } from "../rooms/ascent.ts";
import { drawFloor, type Linker } from "./linker.ts";

const RIGHT_CHANCE: float = 1 / 4;
const LEFT_CHANCE: float = 1 / 3;

/** Links one pair of floors at a time. Within it, a node is its rank from the left. */
export class TwoPassLinker implements Linker {
  private readonly ascent: Ascent;
  private readonly random: Random;
  private readonly rightChance: float;
  private readonly leftChance: float;
  /** For each lower node, the upper node that the first pass leads it to. */
  private readonly targets: int[];
  /** For each upper node, how many links reach it. */
  private readonly arrivals: int[];

  constructor(ascent: Ascent, branching: float, random: Random) {
    this.ascent = ascent;
    this.random = random;
    this.rightChance = RIGHT_CHANCE * branching;
    this.leftChance = LEFT_CHANCE * branching;
    this.targets = ints(ascent.stride, 0);
    this.arrivals = ints(ascent.stride, 0);
  }

  link(floor: int): boolean {
    const { ascent, random } = this;
    if (!drawFloor(ascent, floor, random)) return true;
    const lower = ascent.widths[floor - 1];
    const upper = ascent.widths[floor];
    const first = floor * ascent.stride;
    this.firstPass(lower, upper);
    this.secondPass(lower, upper, first);
    // The passes favour one side, so a coin decides which side that is.
    if (random.heads()) this.mirror(lower, upper, first);
    return true;
  }

  /**
   * Gives every lower node one link.
   *
   * An inner node passes over at most one upper node, which the lower node before it takes in the
   * second pass. A choice is offered only if the nodes that remain can still serve each other.
   */
  private firstPass(lower: int, upper: int): void {
    const { targets, arrivals } = this;
    for (let node = 0; node < upper; node++) arrivals[node] = 0;
    targets[0] = 0;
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
      targets[node] = pointer;
      arrivals[pointer] = held;
      if (held === 2) {
        pointer++;
        held = 0;
      }
    }
    targets[lower - 1] = upper - 1;
    arrivals[upper - 1]++;
  }

  /**
   * Gives each lower node at most one more link, to a neighbour of its first target, and notes the
   * parents of the upper nodes, which begin at place `first` of the ascent.
   */
  private secondPass(lower: int, upper: int, first: int): void {
    const { targets, arrivals } = this;
    const { firstParents, lastParents, stride } = this.ascent;
    // The rightmost target of the node before. The first node cannot go left.
    let reached = 0;
    let target = 0;
    firstParents[first] = first - stride;
    for (let node = 0; node < lower; node++) {
      const parent = first - stride + node;
      const place = first + target;
      const following = node + 1 < lower ? targets[node + 1] : upper - 1;
      const ahead = target - reached;
      if (ahead > 0) firstParents[place] = parent;
      lastParents[place] = parent;
      reached = target;
      if (target < following && this.takes(target + 1, this.rightChance)) {
        reached++;
        arrivals[reached]++;
        firstParents[place + 1] = parent;
        lastParents[place + 1] = parent;
      } else if (ahead > 0 && this.takes(target - 1, this.leftChance)) {
        if (ahead > 1) firstParents[place - 1] = parent;
        lastParents[place - 1] = parent;
      }
      target = following;
    }
  }

  private mirror(lower: int, upper: int, first: int): void {
    const { firstParents, lastParents, stride } = this.ascent;
    // The places of a lower node and of its mirror image add up to this.
    const sum = 2 * (first - stride) + lower - 1;
    for (let node = 0; node < upper; node++) {
      const image = first + upper - 1 - node;
      const firstParent = firstParents[first + node];
      firstParents[first + node] = sum - lastParents[image];
      lastParents[image] = sum - firstParent;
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
