/** `maxCorridor`: no route passes more than so many nodes in a row that have only one link onward. */
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, nullable, optional, UNBOUNDED, whole } from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import type { int } from "../../../prelude/numbers.ts";
import { asInt, setEntry, type Value } from "../../../prelude/values.ts";
import { longestRow, markCorridors } from "../../routes/rows.ts";
import { type Ascent, DEAD_END, type Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import { AT_LEISURE, type LinkWishes } from "../link-wishes.ts";
import type { MapOption, Rule, RuleSet } from "../rule.ts";
import type { Rulebook } from "../rulebook.ts";

export class MaxCorridorOption implements MapOption {
  entry(): Entry {
    const help = "no route passes more than this many nodes in a row that offer no choice";
    return optional("maxCorridor", nullable(whole(0, UNBOUNDED)), help);
  }

  read(set: RuleSet, value: Value): Refusal | undefined {
    setEntry(set.book.mapRules, "maxCorridor", value);
    set.rules.push(new MaxCorridor(asInt(value)));
    return undefined;
  }
}

class MaxCorridor implements Rule {
  private readonly most: int;

  constructor(most: int) {
    this.most = most;
  }

  field(_book: Rulebook): string[] {
    return ["maxCorridor"];
  }

  check(filling: Filling, problems: Problem[]): void {
    const { onward, graph, book } = filling;
    const marks = markCorridors(onward, graph.floorStart, book.floors);
    const { from, length } = longestRow(onward, marks);
    if (length <= this.most) return;
    const phrase = say("breaks-max-corridor", { from, length, most: this.most });
    problems.push({ code: "max-corridor", phrase });
  }

  guide(ascent: Ascent): Guide | undefined {
    return this.most < ascent.book.floors - 1 ? new CorridorGuide(ascent, this.most) : undefined;
  }
}

/** Tells the linker how soon each node's routes must fork. Rooms do not concern it. */
class CorridorGuide implements Guide {
  private readonly most: int;
  private readonly wishes: LinkWishes;
  /** For each floor, how many in a row from it are counted, before one that is sure not to be. */
  private readonly counted: int[];

  constructor(ascent: Ascent, most: int) {
    const { shape } = ascent;
    this.most = most;
    this.wishes = ascent.wishForLinks();
    this.counted = ints(shape.floors, 0);
    for (let floor = shape.floors - 2; floor >= 0; floor--) {
      if (shape.widthOf(floor + 1).most > 1) this.counted[floor] = this.counted[floor + 1] + 1;
      if (most < this.counted[floor]) this.wishes.freshLeeway[floor] = most;
    }
  }

  advise(_ascent: Ascent): void {}

  settle(ascent: Ascent, _room: int): int {
    const { floor, node } = ascent;
    const { leeway } = this.wishes;
    let left = this.most;
    for (let parent = ascent.firstParent; parent <= ascent.lastParent; parent++) {
      const isCounted = ascent.widths[floor] > 1 && !ascent.hasSibling(parent);
      if (isCounted) left = Math.min(left, leeway[parent] - 1);
    }
    leeway[node] = left < this.counted[floor] ? left : AT_LEISURE;
    return left < 0 ? DEAD_END : 0;
  }
}
