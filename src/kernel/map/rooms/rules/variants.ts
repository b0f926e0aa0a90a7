/** `variants` and `variantGap`: the encounter on each node. */
import { invalid, type Problem, Refusal, say } from "../../../core/refusal.ts";
import {
  dictionaryOf,
  type Entry,
  either,
  listOf,
  nullable,
  optional,
  UNBOUNDED,
  whole,
} from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import type { int } from "../../../prelude/numbers.ts";
import { asInt, asObject, type Dictionary, getEntry, type Value } from "../../../prelude/values.ts";
import { variantNameForm, weightForm } from "../../options/forms.ts";
import { sortedNames } from "../../options/key-order.ts";
import type { MapShape } from "../../options/shape.ts";
import { forcingField } from "../blame.ts";
import { type Filling, NO_NODE } from "../filling.ts";
import { clash, type Proof, type RoomOption, type RuleSet } from "../rule.ts";
import type { Room, Rulebook } from "../rulebook.ts";
import { readVariant, VARIANT_OPTIONS } from "../variant.ts";

export class VariantsOption implements RoomOption {
  entry(): Entry {
    const each = either([weightForm(), VARIANT_OPTIONS], "weight-or-options");
    const forms = [dictionaryOf(variantNameForm(), each), listOf(variantNameForm())];
    const help =
      "the room's encounters, of which each of its nodes gets one: names, or weights or options by name";
    return optional("variants", nullable(either(forms, "some-variants")), help);
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    for (const name of sortedNames(value)) {
      const within = ["rooms", room.name, "variants", name];
      const variant = readVariant(
        getEntry(asObject(value), name),
        within,
        set.book.floors,
        room.data.value,
      );
      if (variant instanceof Refusal) return variant;
      room.variants.push(variant);
    }
    if (hasOnlyUniques(room)) set.proofs.push(new UniqueSupply(room));
    return undefined;
  }
}

export class VariantGapOption implements RoomOption {
  entry(): Entry {
    const help = "no route meets one variant on two floors that are this many or fewer apart";
    return optional("variantGap", nullable(whole(0, UNBOUNDED)), help);
  }

  read(set: RuleSet, room: Room, value: Value): Refusal | undefined {
    room.variantGap = Math.min(asInt(value), set.book.floors);
    if (room.variants.length > 0) return undefined;
    const field = room.field("variantGap");
    return invalid("gap-without-variants", { field }, [field]);
  }
}

export function hasOnlyUniques(room: Room): boolean {
  for (const variant of room.variants) {
    if (variant.weight > 0 && !variant.isUnique) return false;
  }
  return room.variants.length > 0;
}

/** A room whose variants are all unique can be on no more nodes than it has variants. */
class UniqueSupply implements Proof {
  private readonly room: Room;

  constructor(room: Room) {
    this.room = room;
  }

  prove(shape: MapShape, book: Rulebook): Refusal | undefined {
    const { index, name, variants, total, perRoute } = this.room;
    let least = 0;
    let cause = forcingField(book, index);
    for (let floor = 0; floor < book.floors; floor++) {
      if (book.holdsOnly(floor, index)) least += shape.widthOf(floor).least;
    }
    if (perRoute !== undefined && perRoute.least > least) {
      least = perRoute.least;
      cause = this.room.field("perRoute");
    }
    if (total !== undefined && total.least > least) {
      least = total.least;
      cause = this.room.field("total");
    }
    if (least <= variants.length) return undefined;
    const details: Dictionary<Value> = { room: name, least, most: variants.length };
    return clash("too-few-uniques", details, [this.room.field("variants"), cause]);
  }
}

/** A room's variants must cover every floor that it may be on. */
export function refuseUncovered(book: Rulebook, hasBoss: boolean): Refusal | undefined {
  for (let floor = 0; floor < book.floors; floor++) {
    for (const room of book.choices[floor]) {
      const refusal = refuseBareFloor(book.rooms[room], floor);
      if (refusal !== undefined) return refusal;
    }
  }
  const { boss } = book;
  return hasBoss && boss !== undefined ? refuseBareFloor(boss, book.floors) : undefined;
}

function refuseBareFloor(room: Room, floor: int): Refusal | undefined {
  if (room.variants.length === 0) return undefined;
  for (const variant of room.variants) {
    if (variant.mayBeOn(floor)) return undefined;
  }
  const field = room.field("variants");
  return invalid("floor-without-variants", { field, floor, room: room.name }, [field]);
}

/**
 * The exact check.
 *
 * @param held Each node's variant, or "" where it has none.
 */
export function checkVariants(
  filling: Filling,
  held: readonly string[],
  problems: Problem[],
): void {
  for (const room of filling.book.roomsWithVariants()) {
    const index = filling.names.indexOf(room.name);
    const floors = filling.graph.listFloors();
    const used: string[] = [];
    for (let node = 0; node < held.length; node++) {
      if (filling.rooms[node] !== index) continue;
      const floor = floors[node];
      const variant = held[node];
      const isAgain = used.indexOf(variant) >= 0;
      const reason = variantFault(room, variant, floor, isAgain);
      if (reason !== "") {
        const phrase = say(reason, { node, floor, room: room.name, variant });
        problems.push({ code: reason === "breaks-unique" ? "variant-unique" : "variant", phrase });
      } else if (!isAgain) used.push(variant);
    }
    if (room.variantGap === 0) continue;
    for (const variant of used) checkGap(filling, held, floors, index, variant, problems);
  }
}

/** The reason of what is wrong with a variant on a floor, or "". */
function variantFault(room: Room, name: string, floor: int, isAgain: boolean): string {
  if (name === "") return "variant-missing";
  for (const variant of room.variants) {
    if (variant.name !== name) continue;
    if (!variant.mayBeOn(floor)) return "variant-misplaced";
    return isAgain && variant.isUnique ? "breaks-unique" : "";
  }
  return "variant-unknown";
}

function checkGap(
  filling: Filling,
  held: readonly string[],
  floors: readonly int[],
  room: int,
  variant: string,
  problems: Problem[],
): void {
  const gap = filling.book.rooms[room].variantGap;
  const marks = ints(held.length, 0);
  for (let node = 0; node < held.length; node++) {
    if (filling.rooms[node] === room && held[node] === variant) marks[node] = 1;
  }
  const earlier = filling.listEarlier(marks);
  for (let to = 0; to < held.length; to++) {
    const node = earlier[to];
    if (node === NO_NODE || floors[to] - floors[node] > gap) continue;
    const phrase = say("breaks-variant-gap", { node, to, variant, gap });
    problems.push({ code: "variant-gap", phrase });
  }
}
