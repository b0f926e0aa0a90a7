import type { float, int } from "../../prelude/numbers.ts";
import type { Grid } from "../rules/grid.ts";
import { firstOf, type Pair, pairOf, secondOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { WORK_PER_STEP, workOn } from "./steps.ts";

/** How many first moves two lines share. */
export function sharedLength(one: readonly Pair[], other: readonly Pair[]): int {
  const most = Math.min(one.length, other.length);
  for (let at = 0; at < most; at++) {
    const pair = one[at];
    if (other[at] !== pair && other[at] !== pairOf(secondOf(pair), firstOf(pair))) return at;
  }
  return most;
}

/** A position that several searches take turns with. It goes from line to line by the shortest way. */
export class Cursor {
  readonly position: Position;
  /** The pairs played since the opening. */
  readonly line: Pair[] = [];
  private movesTried: float = 0;

  constructor(opening: Grid) {
    this.position = new Position(opening);
  }

  play(pair: Pair): void {
    this.position.play(pair);
    this.line.push(pair);
    this.movesTried += 1;
  }

  /** Goes to where the first `length` pairs of a line lead. */
  goTo(target: readonly Pair[], length: int): void {
    const shared = Math.min(sharedLength(this.line, target), length);
    this.position.rewind(shared);
    this.line.length = shared;
    for (let at = shared; at < length; at++) this.play(target[at]);
  }

  /** Is told where one who played on the position itself has left it. */
  adopt(line: readonly Pair[]): void {
    this.line.length = 0;
    for (const pair of line) this.line.push(pair);
  }

  steps(): float {
    return this.movesTried + workOn(this.position) / WORK_PER_STEP;
  }
}
