/**
 * `distinctBranches`: no two ways from one node to another pass the same rooms in the same order.
 * A way that touches the boss, or a floor of one node, is exempt.
 *
 * Two nodes of a floor are *twins* if ways with the same rooms lead to them from one node. The rule
 * is broken exactly where twins share a child.
 */
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, flag, optional } from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import type { int } from "../../../prelude/numbers.ts";
import { setEntry, type Value } from "../../../prelude/values.ts";
import { type Ascent, DEAD_END, type Guide } from "../ascent.ts";
import { type Filling, NO_NODE } from "../filling.ts";
import type { LinkWishes } from "../link-wishes.ts";
import type { MapOption, Rule, RuleSet } from "../rule.ts";
import type { Rulebook } from "../rulebook.ts";

export class DistinctBranchesOption implements MapOption {
  entry(): Entry {
    const help = "no two ways from one node to another pass the same rooms";
    return optional("distinctBranches", flag(), help);
  }

  read(set: RuleSet, value: Value): Refusal | undefined {
    setEntry(set.book.mapRules, "distinctBranches", value);
    set.rules.push(new DistinctBranches());
    return undefined;
  }
}

/** Two ways from `origin` with the same rooms, which have come to `left` and `right`. */
interface Twins {
  origin: int;
  left: int;
  right: int;
}

class DistinctBranches implements Rule {
  field(_book: Rulebook): string[] {
    return ["distinctBranches"];
  }

  /** It stops at the first, as a dense map made by hand may have millions. */
  check(filling: Filling, problems: Problem[]): void {
    const { floorStart } = filling.graph;
    let twins: Twins[] = [];
    for (let floor = 0; floor + 1 < filling.book.floors; floor++) {
      const first = floorStart[floor];
      const above = floorStart[floor + 1];
      // A node is where two ways may part.
      for (let node = first; node < above && above - first > 1; node++) {
        twins.push({ origin: node, left: node, right: node });
      }
      const step = new TwinStep(filling, above, floorStart[floor + 2] - above);
      for (const pair of twins) {
        const to = step.follow(pair);
        if (to === NO_NODE) continue;
        const { origin, left, right } = pair;
        const phrase = say("breaks-distinct-branches", { from: origin, to, left, right });
        problems.push({ code: "distinct-branches", phrase });
        return;
      }
      twins = step.twins;
    }
  }

  guide(ascent: Ascent): Guide | undefined {
    return new TwinGuide(ascent);
  }
}

/** Gathers the twins of one floor from those of the floor below. */
class TwinStep {
  readonly twins: Twins[] = [];
  private readonly filling: Filling;
  private readonly first: int;
  private readonly width: int;
  /** For each two ranks, whether they are among `twins`. */
  private readonly isListed: int[];

  constructor(filling: Filling, first: int, width: int) {
    this.filling = filling;
    this.first = first;
    this.width = width;
    this.isListed = ints(width * width, 0);
  }

  /** Takes both ways a step on. Returns the node at which two different ways meet, if any do. */
  follow(pair: Twins): int {
    const { first, width } = this;
    const { rooms } = this.filling;
    const { start, nodes } = this.filling.graph.up;
    if (width === 1) return NO_NODE;
    for (let one = start[pair.left]; one < start[pair.left + 1]; one++) {
      for (let other = start[pair.right]; other < start[pair.right + 1]; other++) {
        const left = Math.min(nodes[one], nodes[other]);
        const right = Math.max(nodes[one], nodes[other]);
        if (left === right && pair.left !== pair.right) return left;
        const place = (left - first) * width + right - first;
        if (left === right || rooms[left] !== rooms[right] || this.isListed[place] === 1) continue;
        this.isListed[place] = 1;
        this.twins.push({ origin: pair.origin, left, right });
      }
    }
    return NO_NODE;
  }
}

const NO_TWINS: readonly int[] = [];

/** Tells the linker which nodes must not meet. Links never cross, so twins keep their sides. */
class TwinGuide implements Guide {
  private readonly wishes: LinkWishes;
  /** For each node, its twins to the left, from the furthest to the nearest. Most have none. */
  private readonly twins: (readonly int[])[] = [];

  constructor(ascent: Ascent) {
    this.wishes = ascent.wishForLinks();
    for (let node = 0; node < ascent.book.floors * ascent.stride; node++) this.twins.push(NO_TWINS);
  }

  advise(_ascent: Ascent): void {}

  settle(ascent: Ascent, room: int): int {
    const { floor, node, widths } = ascent;
    const { wishes, twins } = this;
    if (widths[floor] > 1 && !wishes.mayMeet(ascent.firstParent, ascent.lastParent))
      return DEAD_END;
    wishes.apartFrom[node] = NO_NODE;
    twins[node] = NO_TWINS;
    if (floor === 0 || widths[floor - 1] === 1) return 0;
    for (let left = this.furthestKin(ascent); left < node; left++) {
      if (ascent.rooms[left] !== room || !this.haveTwinWays(ascent, left)) continue;
      twins[node] = twins[node].concat([left]);
      wishes.apartFrom[node] = left;
    }
    return 0;
  }

  /** No node to the left of this one descends from a parent of the node in hand, or a parent's twin. */
  private furthestKin(ascent: Ascent): int {
    const { node, rank, lastParents } = ascent;
    let reach = ascent.firstParent;
    for (let parent = ascent.firstParent; parent <= ascent.lastParent; parent++) {
      if (this.twins[parent].length > 0) reach = Math.min(reach, this.twins[parent][0]);
    }
    let kin = node;
    while (kin > node - rank && lastParents[kin - 1] >= reach) kin--;
    return kin;
  }

  /** Whether `left` and the node in hand share a parent, or have parents that are twins. */
  private haveTwinWays(ascent: Ascent, left: int): boolean {
    const { firstParents, lastParents } = ascent;
    if (lastParents[left] === ascent.firstParent) return true;
    for (let parent = ascent.firstParent; parent <= ascent.lastParent; parent++) {
      for (const twin of this.twins[parent]) {
        if (twin >= firstParents[left] && twin <= lastParents[left]) return true;
      }
    }
    return false;
  }
}
