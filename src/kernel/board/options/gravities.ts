/** How tiles slide, as options and stored boards both say it. */
import { MOST_SIDE } from "../../core/limits.ts";
import type { Options } from "../../core/options.ts";
import { invalid, Refusal } from "../../core/refusal.ts";
import {
  defaulted,
  type Entry,
  limited,
  listOf,
  oneOf,
  optional,
  sized,
  text,
  worded,
} from "../../core/schema.ts";
import type { int } from "../../prelude/numbers.ts";
import { unitsOf } from "../../prelude/text.ts";
import {
  asChecked,
  asList,
  asText,
  fieldOf,
  isList,
  isText,
  type Value,
} from "../../prelude/values.ts";
import { packsTwice } from "../rules/gravity.ts";
import { DOWN, LEFT, NO_ARROW, RIGHT, UP } from "../rules/grid.ts";
import type { Gravity } from "../types.ts";
import { characterAt } from "./shapes.ts";

const ARROWS: readonly int[] = [UP, DOWN, LEFT, RIGHT, NO_ARROW];

export const GRAVITY_MAP_ENTRY: Entry = optional(
  "gravityMap",
  worded(
    limited(
      sized(listOf(worded(limited(sized(text(), 1, MOST_SIDE)), "a-row-of-arrows")), 1, MOST_SIDE),
    ),
    "rows-of-arrows",
  ),
  "the way that each cell's tile slides, as rows of ^ v < > and . for not at all",
);

export const SETTLE_ENTRY: Entry = defaulted(
  "settle",
  oneOf(["pack", "shift"]),
  "pack",
  "whether sliding tiles close every gap, or only the cells that the move emptied",
);

/** The fields of a `Grid` that say how its tiles slide. */
export interface Sliding {
  gravities: Gravity[];
  gravityMap: string[];
  isShifting: boolean;
}

/** Reads `gravity`, `gravitySequence`, `gravityMap` and `settle`, for a board of this size. */
export function readSliding(fields: Options, rows: int, cols: int): Sliding | Refusal {
  const gravities = readGravities(fields);
  if (gravities instanceof Refusal) return gravities;
  const isShifting = fields.has("settle") && fields.text("settle") === "shift";
  const named = fields.has("gravitySequence") ? "gravitySequence" : "gravity";
  for (const gravity of gravities) {
    if (isShifting && packsTwice(gravity)) {
      return invalid("shift-packs-twice", { gravity }, [["settle"], [named]]);
    }
  }
  const sliding: Sliding = { gravities, gravityMap: [], isShifting };
  if (!fields.has("gravityMap")) return sliding;
  // A board with a map says `none`, as does a form that was left at its default.
  if (named !== "gravity" || gravities[0] !== "none") {
    return invalid("gravity-beside-map", { field: [named] }, [["gravityMap"], [named]]);
  }
  sliding.gravityMap = asChecked<string[]>(fields.value("gravityMap"));
  const refusal = refuseMap(sliding.gravityMap, rows, cols);
  if (refusal !== undefined) return refusal;
  return sliding;
}

/** Whether an unchecked object has `settle: "shift"`, or a `gravityMap` that begins with an arrow or a dot. */
export function isDrawnOrShifting(board: Value): boolean {
  const settle = fieldOf(board, "settle");
  if (isText(settle) && asText(settle) === "shift") return true;
  const map = fieldOf(board, "gravityMap");
  if (!isList(map) || asList(map).length === 0 || !isText(asList(map)[0])) return false;
  const units = unitsOf(asText(asList(map)[0]));
  return units.length > 0 && ARROWS.indexOf(units[0]) >= 0;
}

/** A sequence that never turns is one gravity. */
function readGravities(fields: Options): Gravity[] | Refusal {
  const gravity = asChecked<Gravity>(fields.value("gravity"));
  if (!fields.has("gravitySequence")) return [gravity];
  const sequence = asChecked<Gravity[]>(fields.value("gravitySequence"));
  const first = sequence[0];
  if (fields.has("gravity") && gravity !== first) {
    return invalid("two-gravities", { gravity, first }, [["gravity"], ["gravitySequence"]]);
  }
  for (const each of sequence) {
    if (each !== first) return sequence;
  }
  return [first];
}

function refuseMap(map: readonly string[], rows: int, cols: int): Refusal | undefined {
  const fields = [["gravityMap"]];
  if (map.length !== rows) return invalid("map-rows", { drawn: map.length, rows }, fields);
  for (let row = 0; row < rows; row++) {
    const units = unitsOf(map[row]);
    for (let col = 0; col < units.length; col++) {
      if (ARROWS.indexOf(units[col]) >= 0) continue;
      return invalid("stray-arrow", { row, mark: characterAt(units, col) }, fields);
    }
    if (units.length !== cols)
      return invalid("map-cols", { row, drawn: units.length, cols }, fields);
  }
  return undefined;
}
