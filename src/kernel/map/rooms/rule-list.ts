/** The one list of rules. Options, reading, the search and `checkMap` all follow from it. */
import type { Entry } from "../../core/schema.ts";
import type { MapOption, RoomOption } from "./rule.ts";
import { AfterOption } from "./rules/after.ts";
import { DistinctBranchesOption } from "./rules/distinct-branches.ts";
import { DistinctForksOption } from "./rules/distinct-forks.ts";
import { MaxCorridorOption } from "./rules/max-corridor.ts";
import { MaxGapOption } from "./rules/max-gap.ts";
import { MaxStreakOption } from "./rules/max-streak.ts";
import { MinGapOption } from "./rules/min-gap.ts";
import { NotAfterOption } from "./rules/not-after.ts";
import { PerFloorOption } from "./rules/per-floor.ts";
import { PerRouteOption } from "./rules/per-route.ts";
import { PerRouteInOption } from "./rules/per-route-in.ts";
import { RepeatOption } from "./rules/repeat.ts";
import { SomeRouteOption } from "./rules/some-route.ts";
import { TotalOption } from "./rules/total.ts";
import { TotalInOption } from "./rules/total-in.ts";
import { VariantGapOption, VariantsOption } from "./rules/variants.ts";

/**
 * A map records a room's options in this order, and their guides run in it, on which some rely:
 * `total` and then `perRoute` set the headroom that `perRouteIn` reads, and `after` comes late, to
 * see what the others have lifted.
 */
export function listRoomOptions(): RoomOption[] {
  return [
    new RepeatOption(),
    new MaxStreakOption(),
    new MinGapOption(),
    new TotalOption(),
    new TotalInOption(),
    new PerRouteOption(),
    new MaxGapOption(),
    new PerFloorOption(),
    new PerRouteInOption(),
    new SomeRouteOption(),
    new NotAfterOption(),
    new AfterOption(),
    new VariantsOption(),
    new VariantGapOption(),
  ];
}

export function listMapOptions(): MapOption[] {
  return [new DistinctForksOption(), new DistinctBranchesOption(), new MaxCorridorOption()];
}

export function roomRuleEntries(): Entry[] {
  const entries: Entry[] = [];
  for (const option of listRoomOptions()) entries.push(option.entry());
  return entries;
}

export function mapRuleEntries(): Entry[] {
  const entries: Entry[] = [];
  for (const option of listMapOptions()) entries.push(option.entry());
  return entries;
}
