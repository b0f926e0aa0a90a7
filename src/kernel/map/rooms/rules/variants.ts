/** `variants` and `variantGap`: the encounter on each node. They never change links or rooms. */
import { Options } from "../../../core/options.ts";
import { invalid, type Problem, type Refusal, say } from "../../../core/refusal.ts";
import {
  defaulted,
  dictionaryOf,
  type Entry,
  nullable,
  optional,
  optionsOf,
  type Schema,
  UNBOUNDED,
  whole,
} from "../../../core/schema.ts";
import { ints } from "../../../prelude/lists.ts";
import type { int } from "../../../prelude/numbers.ts";
import { asObject, type Dictionary, getEntry, type Value } from "../../../prelude/values.ts";
import { floorForm, variantNameForm, weightForm } from "../../options/forms.ts";
import { sortedNames } from "../../options/spans.ts";
import type { Filling } from "../filling.ts";
import type { Room, Rulebook } from "../rulebook.ts";
import { Variant } from "../variant.ts";

const NO_NODE: int = -1;

const VARIANT_OPTIONS: Schema = optionsOf([
  defaulted("weight", weightForm(), 1, "relative odds among the room's variants"),
  optional("minFloor", floorForm(), "its lowest floor; a negative one counts from the top"),
  optional("maxFloor", floorForm(), "its highest floor; a negative one counts from the top"),
]);

export const VARIANTS_OPTION: Entry = optional(
  "variants",
  nullable(dictionaryOf(variantNameForm(), VARIANT_OPTIONS)),
  "the room's encounters by name, of which each of its nodes gets one",
);

export const VARIANT_GAP_OPTION: Entry = optional(
  "variantGap",
  nullable(whole(0, UNBOUNDED)),
  "no route meets one variant on two floors that are this many or fewer apart",
);

export function readVariants(room: Room, floors: int): Refusal | undefined {
  const option = room.options.value("variants");
  const names: string[] = option === undefined ? [] : sortedNames(option);
  for (const name of names) {
    const options = new Options(VARIANT_OPTIONS, getEntry(asObject(option), name));
    const variant = new Variant(name, options, floors);
    const minFloor = variant.floors.least;
    const maxFloor = variant.floors.most;
    if (minFloor > maxFloor) {
      const field = ["rooms", room.name, "variants", name, "minFloor"];
      return invalid("floors-reversed", { field, minFloor, maxFloor }, [field]);
    }
    room.variants.push(variant);
  }
  if (!room.options.has("variantGap")) return undefined;
  room.variantGap = Math.min(room.options.whole("variantGap"), floors);
  const gap = room.field("variantGap");
  return names.length > 0 ? undefined : invalid("gap-without-variants", { field: gap }, [gap]);
}

/** Variants have no say in where a room goes, so they must cover every floor that it may be on. */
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
    const { floorStart } = filling.graph;
    const floorOf: int[] = [];
    const used: string[] = [];
    for (let floor = 0; floor + 1 < floorStart.length; floor++) {
      for (let node = floorStart[floor]; node < floorStart[floor + 1]; node++) {
        floorOf.push(floor);
        if (filling.rooms[node] !== index) continue;
        const reason = variantFault(room, held[node], floor);
        const details: Dictionary<Value> = { node, floor, room: room.name, variant: held[node] };
        if (reason !== "") problems.push({ code: "variant", phrase: say(reason, details) });
        else if (used.indexOf(held[node]) < 0) used.push(held[node]);
      }
    }
    if (room.variantGap === 0) continue;
    for (const variant of used) checkGap(filling, held, floorOf, index, variant, problems);
  }
}

/** The reason of what is wrong with a variant on a floor, or "". */
function variantFault(room: Room, name: string, floor: int): string {
  if (name === "") return "variant-missing";
  for (const variant of room.variants) {
    if (variant.name === name) return variant.mayBeOn(floor) ? "" : "variant-misplaced";
  }
  return "variant-unknown";
}

function checkGap(
  filling: Filling,
  held: readonly string[],
  floorOf: readonly int[],
  room: int,
  variant: string,
  problems: Problem[],
): void {
  const { start, nodes } = filling.graph.up;
  const gap = filling.book.rooms[room].variantGap;
  // For each node, the highest node with the variant from which links lead to it.
  const latest = ints(held.length, NO_NODE);
  for (let node = 0; node < held.length; node++) {
    const earlier = latest[node];
    if (filling.rooms[node] === room && held[node] === variant) {
      if (earlier !== NO_NODE && floorOf[node] - floorOf[earlier] <= gap) {
        const phrase = say("breaks-variant-gap", { node: earlier, to: node, variant, gap });
        problems.push({ code: "variant-gap", phrase });
      }
      latest[node] = node;
    }
    for (let link = start[node]; link < start[node + 1]; link++) {
      latest[nodes[link]] = Math.max(latest[nodes[link]], latest[node]);
    }
  }
}
