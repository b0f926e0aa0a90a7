/** The board that a request's size, shape and rules describe, with a blank for every tile. */
import type { Options } from "../../core/options.ts";
import { invalid, Refusal } from "../../core/refusal.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { unitsOf } from "../../prelude/text.ts";
import {
  asFlag,
  asList,
  asText,
  type Dictionary,
  isList,
  isText,
  type Value,
} from "../../prelude/values.ts";
import { EMPTY, type Grid, HOLE } from "../rules/grid.ts";
import { withDrawnObstacles } from "./drawn-obstacles.ts";
import { readSliding } from "./gravities.ts";
import { readDrawing, scaleShape } from "./shapes.ts";

export function blankOf(options: Options): Grid | Refusal {
  const shape = options.value("shape");
  const isDrawn = isList(shape);
  const rows = isDrawn ? asList(shape).length : sideOf(options, "rows");
  const name = isText(shape) ? options.text("shape") : "";
  const cells = isDrawn
    ? readDrawing(asList(shape))
    : scaleShape(name, rows, sideOf(options, "cols"));
  if (cells instanceof Refusal) return cells;
  const cols = quotient(cells.length, rows);
  const refusal = refuseSide(options, "rows", rows) ?? refuseSide(options, "cols", cols);
  if (refusal !== undefined) return refusal;
  const sliding = readSliding(options, rows, cols);
  if (sliding instanceof Refusal) return sliding;
  const { gravities, gravityMap, isShifting } = sliding;
  if (options.flag("keepShape")) {
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === EMPTY) cells[cell] = HOLE;
    }
  }
  const partners = options.value("partners");
  const isPartnered = isList(partners) || (partners !== undefined && asFlag(partners));
  const border = options.flag("border");
  const bare: Grid = {
    rows,
    cols,
    cells,
    border,
    gravities,
    gravityMap,
    isShifting,
    frozen: [],
    under: [],
    isPartnered,
  };
  return withDrawnObstacles(bare, options);
}

/** A side that is not given is that of any drawing. */
function sideOf(options: Options, side: string): int {
  for (const name of ["gravityMap", "ice", "stacks"]) {
    if (options.has(side) || !isList(options.value(name))) continue;
    const drawing = asList(options.value(name));
    if (side === "rows") return drawing.length;
    return isText(drawing[0]) ? unitsOf(asText(drawing[0])).length : asList(drawing[0]).length;
  }
  return options.whole(side);
}

function refuseSide(options: Options, name: string, drawn: int): Refusal | undefined {
  if (!options.has(name) || options.whole(name) === drawn) return undefined;
  const details: Dictionary<Value> = { field: [name], given: options.whole(name), drawn };
  return invalid("side-beside-drawing", details, [[name], ["shape"]]);
}
