/** `minGap`: on every route, at least so many other nodes lie between two of the room. */
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { type Entry, nullable, optional, UNBOUNDED, whole } from "../../../core/schema.ts";
import type { int } from "../../../prelude/numbers.ts";
import { asInt, type Value } from "../../../prelude/values.ts";
import type { MapShape } from "../../options/shape.ts";
import type { Ascent, Guide } from "../ascent.ts";
import { type Filling, NO_NODE } from "../filling.ts";
import type { Proof, RoomOption, Rule, RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";

export class MinGapOption implements RoomOption {
  entry(): Entry {
    const help = "on every route, at least this many other nodes lie between two of the room";
    return optional("minGap", nullable(whole(0, UNBOUNDED)), help);
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const rule = new MinGap(room, asInt(value));
    if (asInt(value) > 0) room.keepApart(Math.min(asInt(value), set.book.floors), "minGap");
    set.rules.push(rule);
    set.proofs.push(rule);
    return undefined;
  }
}

class MinGap implements Rule, Proof {
  private readonly room: Room;
  private readonly gap: int;

  constructor(room: Room, gap: int) {
    this.room = room;
    this.gap = gap;
  }

  field(_book: Rulebook): string[] {
    return this.room.field("minGap");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { gap } = this;
    const floors = filling.graph.listFloors();
    const earlier = filling.listEarlier(filling.mark(this.room.index));
    for (let to = 0; to < earlier.length; to++) {
      const node = earlier[to];
      if (node === NO_NODE || floors[to] - floors[node] > gap) continue;
      const phrase = say("breaks-min-gap", { node, to, room: this.room.name, gap });
      problems.push({ code: "min-gap", phrase });
    }
  }

  /** Every route crosses a floor that holds only the room, so the floors near it hold none. */
  prove(_shape: MapShape, book: Rulebook): Refusal | undefined {
    const { index, spacing } = this.room;
    for (let floor = 0; floor < book.floors; floor++) {
      if (!book.holdsOnly(floor, index)) continue;
      const last = Math.min(book.floors - 1, floor + spacing);
      for (let near = Math.max(0, floor - spacing); near <= last; near++) book.bar(near, index);
    }
    return undefined;
  }

  guide(ascent: Ascent): Guide | undefined {
    return new WaitGuide(ascent, this.room);
  }
}

class WaitGuide implements Guide {
  private readonly room: Room;
  /** For each node, the lowest floor on which its routes may meet the room again. */
  private readonly waits: int[];

  constructor(ascent: Ascent, room: Room) {
    this.room = room;
    this.waits = ascent.newTable();
  }

  advise(ascent: Ascent): void {
    const wait = ascent.mostAmongParents(this.waits);
    this.waits[ascent.node] = wait;
    if (ascent.floor < wait) ascent.odds.bar(this.room.index);
  }

  settle(ascent: Ascent, room: int): int {
    if (room === this.room.index) this.waits[ascent.node] = ascent.floor + this.room.spacing + 1;
    return 0;
  }
}
