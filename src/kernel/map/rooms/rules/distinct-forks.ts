/**
 * `distinctForks`: off the fixed floors, the nodes that one node leads to hold different rooms, but
 * for those that it excepts. A floor of one node is let off, as it leads to all of the next.
 */

import { givenOr } from "../../../core/options.ts";
import { type Problem, Refusal, say } from "../../../core/refusal.ts";
import {
  defaulted,
  type Entry,
  either,
  flag,
  listOf,
  optionsOf,
  required,
} from "../../../core/schema.ts";
import { asList, asText, fieldOf, isFlag, setEntry, type Value } from "../../../prelude/values.ts";
import { roomNameForm } from "../../options/forms.ts";
import type { MapShape } from "../../options/shape.ts";
import type { Ascent, Guide } from "../ascent.ts";
import type { Filling } from "../filling.ts";
import { clash, type MapOption, type Rule, type RuleSet } from "../rule.ts";
import { NO_ROOM, type Rulebook } from "../rulebook.ts";

export class DistinctForksOption implements MapOption {
  entry(): Entry {
    const except = required("except", listOf(roomNameForm()), "the rooms that may share a fork");
    const form = either([flag(), optionsOf([except])], "flag-or-except");
    return defaulted("distinctForks", form, true, "give the nodes of a fork different rooms");
  }

  read(set: RuleSet, value: Value): Refusal | undefined {
    const { book } = set;
    const { isForkShy } = book;
    isForkShy.fill(true);
    const except = isFlag(value) ? undefined : fieldOf(value, "except");
    const none: Value[] = [];
    for (const name of asList(givenOr(except, none))) {
      const room = book.findRoom(asText(name), ["distinctForks", "except"]);
      if (room instanceof Refusal) return room;
      isForkShy[room] = false;
    }
    setEntry(book.mapRules, "distinctForks", value);
    set.rules.push(new DistinctForks());
    return undefined;
  }
}

class DistinctForks implements Rule {
  field(_book: Rulebook): string[] {
    return ["distinctForks"];
  }

  check(filling: Filling, problems: Problem[]): void {
    const { book, graph, rooms, names } = filling;
    const { start, nodes } = graph.up;
    for (let floor = 1; floor < book.floors; floor++) {
      const isBelowOne = graph.floorStart[floor] - graph.floorStart[floor - 1] === 1;
      if (book.fixed[floor] !== NO_ROOM || isBelowOne) continue;
      const end = graph.floorStart[floor];
      for (let node = graph.floorStart[floor - 1]; node < end; node++) {
        const firstLink = start[node];
        const endLink = start[node + 1];
        for (let link = firstLink + 1; link < endLink; link++) {
          const to = nodes[link];
          const room = rooms[to];
          let first = firstLink;
          while (first < link && rooms[nodes[first]] !== room) first++;
          if (first === link || (room < book.rooms.length && !book.isForkShy[room])) continue;
          const twin = nodes[first];
          const phrase = say("breaks-distinct-forks", { node, twin, to, room: names[room] });
          problems.push({ code: "distinct-forks", phrase });
        }
      }
    }
  }

  guide(ascent: Ascent): Guide | undefined {
    ascent.hasDistinctForks = true;
    return undefined;
  }
}

/** A floor that is wider than the one below is the far end of a fork, and needs two rooms. */
export function refuseAlikeForks(shape: MapShape, book: Rulebook): Refusal | undefined {
  for (let floor = 1; floor < book.floors; floor++) {
    const offered = book.choices[floor];
    if (offered.length > 1 || !book.isForkShy[offered[0]] || book.fixed[floor] !== NO_ROOM)
      continue;
    if (shape.widthOf(floor).least <= shape.widthOf(floor - 1).most) continue;
    if (shape.widthOf(floor - 1).least === 1) continue;
    const room = book.names[offered[0]];
    return clash("fork-into-one-room", { floor, room }, [
      ["distinctForks"],
      book.choiceField(floor),
    ]);
  }
  return undefined;
}
