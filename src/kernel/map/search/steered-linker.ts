/**
 * Draws links that keep the two-pass method's rules and the wishes of the guides.
 *
 * Read from left to right, the links between two floors are a path: each link shares its lower node
 * with the one before (a fork), or its upper node (a merge), or neither (a break). The paths that
 * are allowed are weighed from the far end, and one is drawn by weight. Drawing until the wishes
 * happened to hold would take exponentially long on wide floors.
 */
import type { Random } from "../../core/random.ts";
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Ascent } from "../rooms/ascent.ts";
import type { LinkWishes } from "../rooms/link-wishes.ts";
import { drawFloor, type Linker } from "./linker.ts";

const BREAK: int = 0;
const FORK: int = 1;
const MERGE: int = 2;
const STEPS: int = 3;
/** What a node's leeway multiplies its odds of a fork by. With none, it has no choice. */
const URGES: readonly float[] = [1, 3, 1.5];

export class SteeredLinker implements Linker {
  private readonly ascent: Ascent;
  private readonly wishes: LinkWishes;
  private readonly random: Random;
  private readonly forkOdds: float;
  /**
   * For each link, and each step that may have led to it, the weight of the paths onward. A link's
   * upper node is counted from the right, so the weights serve every try at a floor, of any width.
   */
  private readonly paths: float[];
  /** The weight of the paths onward by each step, from the link that was last weighed. */
  private readonly odds: float[] = floats(STEPS, 0);
  private floor: int = 0;
  /** How many of the floor's nodes `paths` holds. */
  private weighed: int = 0;

  constructor(ascent: Ascent, wishes: LinkWishes, branching: float, random: Random) {
    this.ascent = ascent;
    this.wishes = wishes;
    this.random = random;
    // It gives about as many links as the two passes would.
    const root = (1 + branching) / 2;
    this.forkOdds = root * root * root;
    this.paths = floats(ascent.stride * ascent.stride * STEPS, 0);
  }

  link(floor: int): boolean {
    const { ascent, paths } = this;
    // The floor below stays as it is until the climb goes to another.
    if (floor !== this.floor) this.weighed = 0;
    this.floor = floor;
    if (!drawFloor(ascent, floor, this.random)) return true;
    const lower = ascent.widths[floor - 1];
    const upper = ascent.widths[floor];
    for (let rest = this.weighed; rest < upper; rest++) {
      for (let from = lower - 1; from >= 0; from--) {
        const at = (rest * ascent.stride + from) * STEPS;
        for (let step = 0; step < STEPS; step++) paths[at + step] = this.weigh(from, rest, step);
      }
    }
    this.weighed = Math.max(this.weighed, upper);
    // Work decides levels, so it is counted as if each try were weighed afresh.
    ascent.work += (lower * upper) >> 2;
    if (paths[(upper - 1) * ascent.stride * STEPS + BREAK] === 0) return false;
    this.drawPath(lower, upper);
    return true;
  }

  /**
   * Fills `odds` for a link to which `step` has led, and gives their sum.
   *
   * @param from The rank of its lower node.
   * @param rest How many nodes lie to the right of its upper one.
   */
  private weigh(from: int, rest: int, step: int): float {
    const { odds, paths, floor } = this;
    const { stride, widths } = this.ascent;
    const node = (floor - 1) * stride + from;
    const leeway = this.wishes.leeway[node];
    const mayLeave = step === FORK || leeway > 0;
    const hasLower = from + 1 < widths[floor - 1];
    const hasUpper = rest > 0;
    if (!hasLower && !hasUpper) return mayLeave ? 1 : 0;
    const at = (rest * stride + from) * STEPS;
    const next = at - stride * STEPS;
    const urge = leeway < URGES.length ? URGES[leeway] : 1;
    const mayMerge = hasLower && step !== MERGE && this.wishes.apartFrom[node + 1] !== node;
    odds[BREAK] = mayLeave && hasLower && hasUpper ? paths[next + STEPS + BREAK] : 0;
    odds[FORK] = hasUpper && step !== FORK ? this.forkOdds * urge * paths[next + FORK] : 0;
    odds[MERGE] = mayLeave && mayMerge ? paths[at + STEPS + MERGE] : 0;
    return odds[BREAK] + odds[FORK] + odds[MERGE];
  }

  private drawPath(lower: int, upper: int): void {
    const { odds } = this;
    const { firstParents, lastParents, stride } = this.ascent;
    const first = this.floor * stride;
    let from = 0;
    let to = 0;
    let step = BREAK;
    while (true) {
      if (step !== MERGE) firstParents[first + to] = first - stride + from;
      lastParents[first + to] = first - stride + from;
      if (from === lower - 1 && to === upper - 1) return;
      const lot = this.weigh(from, upper - 1 - to, step) * this.random.fraction();
      if (lot < odds[BREAK]) step = BREAK;
      else step = lot < odds[BREAK] + odds[FORK] ? FORK : MERGE;
      if (step !== FORK) from++;
      if (step !== MERGE) to++;
    }
  }
}
