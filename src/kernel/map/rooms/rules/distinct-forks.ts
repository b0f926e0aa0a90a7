/** `distinctForks`: off the fixed floors, the nodes that one node leads to hold different rooms. */
import { type Problem, type Refusal, say } from "../../../core/refusal.ts";
import { defaulted, type Entry, flag } from "../../../core/schema.ts";
import type { MapShape } from "../../options/shape.ts";
import type { Filling } from "../filling.ts";
import { clash, type RoomRule } from "../rule.ts";
import { NO_ROOM, type Rulebook } from "../rulebook.ts";

export const DISTINCT_FORKS_OPTION: Entry = defaulted(
  "distinctForks",
  flag(),
  true,
  "give the nodes of a fork different rooms",
);

export class DistinctForks implements RoomRule {
  check(filling: Filling, problems: Problem[]): void {
    const { book, graph, rooms, names } = filling;
    const { start, nodes } = graph.up;
    for (let floor = 1; floor < book.floors; floor++) {
      if (book.fixed[floor] !== NO_ROOM) continue;
      for (let node = graph.floorStart[floor - 1]; node < graph.floorStart[floor]; node++) {
        for (let link = start[node] + 1; link < start[node + 1]; link++) {
          const to = nodes[link];
          let first = start[node];
          while (rooms[nodes[first]] !== rooms[to]) first++;
          if (first === link) continue;
          const twin = nodes[first];
          const phrase = say("breaks-distinct-forks", { node, twin, to, room: names[rooms[to]] });
          problems.push({ code: "distinct-forks", phrase });
        }
      }
    }
  }
}

/** A floor that is wider than the one below is the far end of a fork, and needs two rooms. */
export function refuseAlikeForks(shape: MapShape, book: Rulebook): Refusal | undefined {
  if (!book.hasDistinctForks) return undefined;
  for (let floor = 1; floor < book.floors; floor++) {
    const offered = book.choices[floor];
    if (offered.length > 1 || book.fixed[floor] !== NO_ROOM) continue;
    if (shape.widthOf(floor).least <= shape.widthOf(floor - 1).most) continue;
    const room = book.names[offered[0]];
    return clash("fork-into-one-room", { floor, room }, [["distinctForks"], ["rooms"]]);
  }
  return undefined;
}
