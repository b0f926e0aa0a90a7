/** The options of a map. Those of a room rule are declared in the rule's own module. */

import { MOST_FLOORS, MOST_SEED_LENGTH } from "../../core/limits.ts";
import { PIN_ENTRY } from "../../core/pin.ts";
import {
  defaulted,
  dictionaryOf,
  type Entry,
  flag,
  limited,
  listOf,
  nullable,
  numberBetween,
  oneOf,
  optional,
  optionsOf,
  ownData,
  type Schema,
  sized,
  text,
  whole,
  worded,
} from "../../core/schema.ts";
import { seedSchema } from "../../core/seed.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { LAYOUT_OPTION } from "../layout/options.ts";
import { mapRuleEntries, roomRuleEntries } from "../rooms/rule-list.ts";
import {
  FIXED_OPTION,
  MAX_FLOOR_OPTION,
  MIN_FLOOR_OPTION,
  WEIGHT_OPTION,
} from "../rooms/rules/placement.ts";
import { POOLS_OPTION } from "../rooms/rules/pools.ts";
import { floorWidthForm, rangeForm, roomNameForm } from "./forms.ts";
import { PRESET_NAMES, USUAL_FLOORS } from "./presets.ts";
import { spanKeyForm } from "./spans.ts";

const MOST_WALKS: int = 256;
export const USUAL_BRANCHING: float = 1;

/** One room's options, in the order in which a map records them. */
export const ROOM_OPTIONS: Schema = optionsOf(
  joined([WEIGHT_OPTION, MIN_FLOOR_OPTION, MAX_FLOOR_OPTION], roomRuleEntries(), [
    optional("data", nullable(ownData()), "the game's own, copied to each node of the room"),
    optional("label", text(), "what a drawing calls the room"),
    optional("color", text(), "the room's colour in a drawing"),
    optional("icon", text(), "the name of a built-in icon, or a short text such as an emoji"),
  ]),
);

/** In the order in which a map records them. The defaults are those of the `standard` preset. */
export const MAP_OPTIONS: Schema = optionsOf(
  joined(
    [
      optional(
        "seed",
        seedSchema(MOST_SEED_LENGTH),
        "the same seed and options give the same level",
      ),
      PIN_ENTRY,
      defaulted("preset", oneOf(PRESET_NAMES), "standard", "ready-made room rules"),
      defaulted(
        "floors",
        rangeForm(limited(whole(1, MOST_FLOORS))),
        USUAL_FLOORS,
        "floors, not counting the boss",
      ),
      defaulted("method", oneOf(["two-pass", "walk"]), "two-pass", "how the floors are linked"),
      defaulted(
        "width",
        rangeForm(floorWidthForm()),
        [4, 6],
        "two-pass: how many nodes a floor has",
      ),
      optional(
        "widths",
        worded(limited(sized(listOf(floorWidthForm()), 1, MOST_FLOORS)), "a-width-a-floor"),
        "two-pass: the number of nodes on each floor",
      ),
      defaulted(
        "branching",
        numberBetween(0, 4),
        USUAL_BRANCHING,
        "two-pass: how tangled the map is, from 0 to 4",
      ),
      defaulted("walks", whole(1, MOST_WALKS), 6, "walk: how many walks climb"),
      defaulted("columns", floorWidthForm(), 7, "walk: the width of the grid"),
      optional("starts", rangeForm(floorWidthForm()), "how many nodes floor 0 has"),
      optional(
        "widthAt",
        dictionaryOf(spanKeyForm(), rangeForm(floorWidthForm())),
        "how many nodes these floors have; one of one node is linked to all of its neighbours",
      ),
      defaulted("boss", flag(), true, "put a boss above the top floor"),
      optional(
        "rooms",
        dictionaryOf(roomNameForm(), nullable(optionsOf(ROOM_OPTIONS.entries))),
        "the rooms by name; null removes one of the preset's",
      ),
      FIXED_OPTION,
    ],
    mapRuleEntries(),
    [POOLS_OPTION, LAYOUT_OPTION],
  ),
);

function joined(before: Entry[], rules: Entry[], after: Entry[]): Entry[] {
  const most = before.concat(rules);
  return most.concat(after);
}
