/** `after`: every route to this room has passed another, its key, before. */
import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import { type Entry, nullable, optional } from "../../../core/schema.ts";
import { flags } from "../../../prelude/lists.ts";
import { type int, quotient } from "../../../prelude/numbers.ts";
import { asText, type Value } from "../../../prelude/values.ts";
import { Bounds } from "../../bounds.ts";
import { roomNameForm } from "../../options/forms.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import { RoomFloors } from "../needs.ts";
import { Pace } from "../pace.ts";
import { RouteCounts } from "../route-guide.ts";
import { clash, type RoomOption, type Rule, type RuleSet } from "../rule.ts";
import { NO_ROOM, type Room, type Rulebook } from "../rulebook.ts";

/** A route that is late with its key is under strain, but it is for the room's rules to end it. */
const KEYLESS_STRAIN: int = 512;

export class AfterOption implements RoomOption {
  entry(): Entry {
    return optional(
      "after",
      nullable(roomNameForm()),
      "every route to this room has passed that one before",
    );
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    const key = set.book.findRoom(asText(value), room.field("after"));
    if (key instanceof Refusal) return key;
    room.after = key;
    set.rules.push(new After(room.index));
    return undefined;
  }
}

class After implements Rule {
  private readonly room: int;

  constructor(room: int) {
    this.room = room;
  }

  field(book: Rulebook): string[] {
    return book.rooms[this.room].field("after");
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, graph, rooms } = filling;
    const { start, nodes } = graph.up;
    const { name, after } = book.rooms[this.room];
    // For each node, whether some way from floor 0 arrives at it without the key.
    const isKeyless = flags(rooms.length, false);
    for (let node = 0; node < rooms.length; node++) {
      if (node >= graph.floorStart[1] && !isKeyless[node]) continue;
      if (rooms[node] === this.room) {
        const phrase = say("breaks-after", { node, room: name, key: book.names[after] });
        problems.push({ code: "after", phrase });
      }
      if (rooms[node] === after) continue;
      for (let link = start[node]; link < start[node + 1]; link++) isKeyless[nodes[link]] = true;
    }
  }

  guide(ascent: Ascent): Guide | undefined {
    return new KeyGuide(ascent, this.room);
  }
}

/** Bars the room where the key may be missing, and brings the key in time where the room is due. */
class KeyGuide implements Guide {
  private readonly room: int;
  private readonly key: int;
  private readonly keys: RouteCounts;
  private readonly pace: Pace;
  /** Whether every route needs the room. */
  private readonly isForAll: boolean;
  /** The floor below which keys are wanted. */
  private readonly due: int;

  constructor(ascent: Ascent, room: int) {
    const { book } = ascent;
    const floors = new RoomFloors(book, room);
    const { after } = floors.room;
    const latest = latestFirstFloor(floors);
    this.room = room;
    this.key = after;
    this.keys = new RouteCounts(ascent);
    this.isForAll = latest < book.floors;
    const forced = floors.must.indexOf(true);
    const last = Math.min(latest, floors.last);
    // A room that is not forced needs floors of its own to spread over.
    const early = last - quotient(Math.max(0, last - floors.first), 3);
    this.due = forced >= 0 && forced === latest ? forced : early;
    this.pace = new Pace(book, after, new Bounds(0, this.due - 1));
  }

  advise(ascent: Ascent): void {
    const { floor, node } = ascent;
    this.keys.inherit(node, ascent.firstParent, ascent.lastParent);
    // The guides of the room's counts have advised by now, and lift it if the map still lacks it.
    // They reckon with every node, and it can be on few.
    const isWanted = ascent.advice.isLifted(this.room);
    if (this.keys.poorest[node] > 0) {
      if (isWanted && !this.isForAll) ascent.advice.lift(this.room, 1, 1);
      return;
    }
    ascent.odds.bar(this.room);
    if (this.isForAll) ascent.advice.lift(this.key, 3, Math.max(1, 2 * (this.due - floor - 1)));
    else if (isWanted) ascent.advice.lift(this.key, 1, Math.max(2, this.due - floor));
  }

  settle(ascent: Ascent, room: int): int {
    const { floor, node } = ascent;
    const { poorest } = this.keys;
    if (room === this.key) poorest[node]++;
    if (!this.isForAll) return 0;
    return Math.min(KEYLESS_STRAIN, this.pace.lag(floor, poorest[node], 1));
  }
}

/** The highest floor on which a route may first meet the room, or `floors` if it need never. */
export function latestFirstFloor(floors: RoomFloors): int {
  const { book, room } = floors;
  const forced = floors.must.indexOf(true);
  let latest = Math.min(forced < 0 ? book.floors : forced, room.maxGap ?? book.floors);
  const { perRoute } = room;
  if (perRoute !== undefined && perRoute.least > 0) {
    latest = Math.min(latest, Math.max(floors.last, forced) + 1 - perRoute.least);
  }
  for (const count of room.perRouteIn) {
    if (count.bounds.least > 0) latest = Math.min(latest, count.span.most + 1 - count.bounds.least);
  }
  return latest;
}

/** A room cannot be on a floor unless its key can be on a lower one. */
export function barBeforeKeys(book: Rulebook): Refusal | undefined {
  const { rooms, choices } = book;
  const isBelow = flags(rooms.length, false);
  for (let floor = 0; floor < book.floors; floor++) {
    const kept: int[] = [];
    for (const room of choices[floor]) {
      if (rooms[room].after === NO_ROOM || isBelow[rooms[room].after]) kept.push(room);
    }
    if (kept.length === 0) {
      const fields: string[][] = [];
      for (const room of choices[floor]) fields.push(rooms[room].field("after"));
      fields.push(book.choiceField(floor));
      return clash("floor-before-key", { floor }, fields);
    }
    choices[floor] = kept;
    for (const room of kept) isBelow[room] = true;
  }
  return undefined;
}
