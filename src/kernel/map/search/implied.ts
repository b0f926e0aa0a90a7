/** Rules that follow from those stated, and by which a search that has failed finds its way. */
import { Bounds } from "../bounds.ts";
import type { SpanCount } from "../options/spans.ts";
import { RoomFloors } from "../rooms/needs.ts";
import type { Rule } from "../rooms/rule.ts";
import { NO_ROOM, type Room, type Rulebook } from "../rooms/rulebook.ts";
import { latestFirstFloor } from "../rooms/rules/after.ts";
import { RouteCount } from "../rooms/rules/per-route.ts";
import { NodeCount } from "../rooms/rules/total.ts";
import { hasOnlyUniques } from "../rooms/rules/variants.ts";
import { VariantsFit } from "./variants-fit.ts";

export function listImpliedRules(book: Rulebook): Rule[] {
  const rules: Rule[] = [];
  for (const room of book.rooms) {
    addKeyRule(rules, book, room);
    addGapRule(rules, book, room);
  }
  for (const room of book.roomsWithVariants()) {
    if (room.index !== NO_ROOM) addVariantRules(rules, book, room);
  }
  return rules;
}

/** Where every route must meet a room, every route must find its key below. */
function addKeyRule(rules: Rule[], book: Rulebook, room: Room): void {
  if (room.after === NO_ROOM) return;
  const latest = latestFirstFloor(new RoomFloors(book, room.index));
  if (latest < 1 || latest >= book.floors) return;
  const span = new Bounds(0, latest - 1);
  const bounds = new Bounds(1, book.floors);
  rules.push(new RouteCount(room.after, { span, bounds, field: room.field("after") }, false));
}

/** With `minGap` above `maxGap`, a route's first of the room is its last, so it must not come early. */
function addGapRule(rules: Rule[], book: Rulebook, room: Room): void {
  const { maxGap } = room;
  if (maxGap === undefined || room.spacing <= maxGap || maxGap >= book.floors - 1) return;
  const span = new Bounds(0, book.floors - 2 - maxGap);
  const bounds = new Bounds(0, 0);
  rules.push(new RouteCount(room.index, { span, bounds, field: room.field("minGap") }, false));
}

function addVariantRules(rules: Rule[], book: Rulebook, room: Room): void {
  const oneOfEach: SpanCount = {
    span: book.allFloors(),
    bounds: new Bounds(0, room.variants.length),
    field: room.field("variants"),
  };
  if (hasOnlyUniques(room)) rules.push(new NodeCount(room.index, oneOfEach, "total"));
  if (room.variantGap >= book.floors - 1) rules.push(new RouteCount(room.index, oneOfEach, true));
  rules.push(new VariantsFit(room));
}
