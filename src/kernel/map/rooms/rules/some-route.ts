/** `someRoute`: the player has a safe way, which passes few of the room, and a greedy one. */
import { givenOr } from "../../../core/options.ts";
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import {
  type Entry,
  nullable,
  optional,
  optionsOf,
  UNBOUNDED,
  whole,
} from "../../../core/schema.ts";
import { type int, MOST_INT, quotient } from "../../../prelude/numbers.ts";
import { asInt, type Dictionary, fieldOf, type Value } from "../../../prelude/values.ts";
import { RouteTally } from "../../routes/tally.ts";
import { type Ascent, DEAD_END, type Guide } from "../ascent.ts";
import { confiningFields, forcingField } from "../blame.ts";
import type { Filling } from "../filling.ts";
import type { Need, RoomFloors } from "../needs.ts";
import { Pace } from "../pace.ts";
import { RouteCounts } from "../route-guide.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";

export class SomeRouteOption implements RoomOption {
  entry(): Entry {
    return optional(
      "someRoute",
      nullable(
        optionsOf([
          optional("atMost", whole(0, UNBOUNDED), "some route passes at most this many"),
          optional("atLeast", whole(0, UNBOUNDED), "some route passes at least this many"),
        ]),
      ),
      "a safe route and a greedy one that the map must have",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    room.safeRoute = asInt(givenOr(fieldOf(value, "atMost"), MOST_INT));
    room.greedyRoute = asInt(givenOr(fieldOf(value, "atLeast"), 0));
    if (room.safeRoute !== MOST_INT || room.greedyRoute > 0)
      set.rules.push(new SomeRoute(room.index));
    return undefined;
  }
}

class SomeRoute implements Rule {
  private readonly room: int;

  constructor(room: int) {
    this.room = room;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("someRoute");
  }

  check(filling: Filling, problems: Problem[]): void {
    if (filling.starts.length === 0) return;
    const { name, safeRoute, greedyRoute } = filling.book.rooms[this.room];
    const tally = new RouteTally(filling.onward, filling.starts);
    const { least, most } = tally.count(filling.mark(this.room));
    if (least > safeRoute) {
      const phrase = say("breaks-safe-route", { room: name, count: least, bound: safeRoute });
      problems.push({ code: "some-route", phrase });
    }
    if (most < greedyRoute) {
      const phrase = say("breaks-greedy-route", { room: name, count: most, bound: greedyRoute });
      problems.push({ code: "some-route", phrase });
    }
  }

  guide(ascent: Ascent): Guide | undefined {
    return new ChampionGuide(ascent, this.room);
  }
}

/** On each floor, the node best placed to carry each of the two routes is held to its pace. */
class ChampionGuide implements Guide {
  private readonly room: int;
  private readonly atMost: int;
  private readonly atLeast: int;
  private readonly mayRepeat: boolean;
  private readonly pace: Pace;
  private readonly counts: RouteCounts;
  private safest: int = 0;
  private greediest: int = 0;

  constructor(ascent: Ascent, room: int) {
    const { book } = ascent;
    this.room = room;
    this.atMost = Math.min(book.rooms[room].safeRoute, book.floors);
    this.atLeast = book.rooms[room].greedyRoute;
    this.mayRepeat = book.rooms[room].spacing === 0;
    this.pace = new Pace(book, room, book.allFloors());
    this.counts = new RouteCounts(ascent);
  }

  advise(ascent: Ascent): void {
    const { node } = ascent;
    const { pace, counts } = this;
    if (ascent.rank === 0) this.chooseChampions(ascent);
    if (pace.isOpen[ascent.floor] === 0) return;
    if (node === this.greediest) pace.urge(ascent, counts.richest[node], this.atLeast);
    if (node === this.safest) pace.restrain(ascent, counts.poorest[node], this.atMost);
  }

  settle(ascent: Ascent, room: int): int {
    const { floor, node } = ascent;
    const { poorest, richest } = this.counts;
    if (room === this.room) {
      poorest[node]++;
      richest[node]++;
    }
    let strain = 0;
    if (node === this.greediest) strain += this.pace.lag(floor, richest[node], this.atLeast);
    if (node === this.safest) strain += this.pace.lead(floor, poorest[node], this.atMost);
    return Math.min(strain, DEAD_END);
  }

  private chooseChampions(ascent: Ascent): void {
    const { floor, node, firstParents, lastParents } = ascent;
    const { poorest, richest } = this.counts;
    const width = ascent.widths[floor];
    // Each room breaks its ties in its own way, or all would want the same node.
    const lot = quotient(ascent.lots[floor], 1 + width * this.room) % width;
    let fewest = MOST_INT;
    let most = -1;
    for (let turn = 0; turn < width; turn++) {
      const other = node + ((lot + turn) % width);
      this.counts.inherit(other, firstParents[other], lastParents[other]);
      // Of two that are equally rich, the better is one that may take another at once.
      const promise = 2 * richest[other] + (this.mayTake(ascent, other) ? 1 : 0);
      if (promise > most) {
        most = promise;
        this.greediest = other;
      }
      if (poorest[other] <= fewest) {
        fewest = poorest[other];
        this.safest = other;
      }
    }
  }

  private mayTake(ascent: Ascent, node: int): boolean {
    if (this.mayRepeat) return true;
    for (let parent = ascent.firstParents[node]; parent <= ascent.lastParents[node]; parent++) {
      if (ascent.rooms[parent] === this.room) return false;
    }
    return true;
  }
}

/**
 * The two routes are routes like any other.
 *
 * @param onRoute Leaves out the floors that are forced.
 * @param narrowing The option that leaves the map one route, which must then be both.
 */
export function refuseSomeRoute(
  floors: RoomFloors,
  onRoute: Need,
  narrowing: string[] | undefined,
): Refusal | undefined {
  const { book, room, forcedFloors } = floors;
  const { safeRoute, greedyRoute, total } = room;
  const field = room.field("someRoute");
  const least = onRoute.least + forcedFloors;
  if (safeRoute < least) {
    const cause = onRoute.least > 0 ? onRoute.leastField : forcingField(book, room.index);
    return clash("no-safe-route", { room: room.name, bound: safeRoute, least }, [field, cause]);
  }
  const fitting = onRoute.most + forcedFloors;
  let most = total === undefined ? fitting : Math.min(fitting, total.most);
  let causes = confiningFields(book, room);
  if (narrowing !== undefined && safeRoute < most) {
    most = safeRoute;
    causes = [narrowing];
  } else if (most < fitting) causes = [room.field("total")];
  else if (room.perRoute !== undefined && room.perRoute.most === most) {
    causes = [room.field("perRoute")];
  }
  if (greedyRoute <= most) return undefined;
  const details: Dictionary<Value> = { room: room.name, bound: greedyRoute, most };
  const fields = [field];
  return clash("no-greedy-route", details, fields.concat(causes));
}
