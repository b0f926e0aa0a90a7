/** Rules that follow from those stated, and by which a search that has failed finds its way. */
import { Bounds } from "../options/forms.ts";
import { RoomFloors } from "../rooms/needs.ts";
import type { Rule } from "../rooms/rule.ts";
import { NO_ROOM, type Rulebook } from "../rooms/rulebook.ts";
import { latestFirstFloor } from "../rooms/rules/after.ts";
import { PerRoute } from "../rooms/rules/per-route.ts";
import { PerRouteIn } from "../rooms/rules/per-route-in.ts";
import { Total } from "../rooms/rules/total.ts";
import { hasOnlyUniques } from "../rooms/rules/variants.ts";
import { VariantsFit } from "./variants-fit.ts";

export function listImpliedRules(book: Rulebook): Rule[] {
  const rules: Rule[] = [];
  for (const room of book.rooms) {
    if (room.after === NO_ROOM) continue;
    // Where every route must meet a room, every route must find its key below.
    const latest = latestFirstFloor(new RoomFloors(book, room.index));
    if (latest < 1 || latest >= book.floors) continue;
    const span = new Bounds(0, latest - 1);
    const bounds = new Bounds(1, book.floors);
    rules.push(new PerRouteIn(room.after, { span, bounds, field: room.field("after") }));
  }
  for (const room of book.roomsWithVariants()) {
    const { index, variants, variantGap } = room;
    if (index === NO_ROOM) continue;
    const oneOfEach = new Bounds(0, variants.length);
    if (hasOnlyUniques(room)) rules.push(new Total(index, oneOfEach));
    if (variantGap >= book.floors - 1) rules.push(new PerRoute(index, oneOfEach));
    rules.push(new VariantsFit(room));
  }
  return rules;
}
