import { parse } from "../core/schema.ts";
import { refuseContradictions } from "./contradictions.ts";
import { type FloorChoices, listFloorChoices } from "./floor-choices.ts";
import { type Layout, resolveLayout } from "./layout.ts";
import { mapOptionsSchema } from "./option-schema.ts";
import { type RoomRules, resolveRules } from "./rules.ts";
import { resolveShape, type Shape } from "./shape.ts";
import type { MapOptions } from "./types.ts";

export { mapOptionsSchema };

/** Options that have passed every check, in the form that the generator works from. */
export interface MapPlan {
  seed: MapOptions["seed"];
  shape: Shape;
  rules: RoomRules;
  choices: FloorChoices;
  layout: Layout;
  /** What the map records: every default filled in, and no seed or preset. */
  recorded: MapOptions;
}

/**
 * Makes every check that needs no map: the form of the options, and their arithmetic.
 *
 * @throws PathloomError `invalid-input`, `too-large` or `impossible`.
 */
export function resolveMapOptions(input: unknown = {}): MapPlan {
  const options = parse(mapOptionsSchema, input, "map options");
  const shape = resolveShape(options);
  const rules = resolveRules(options, shape.floors);
  const choices = listFloorChoices(rules);
  refuseContradictions(shape, rules, choices);
  const layout = resolveLayout(options.layout);
  const recorded: MapOptions = Object.assign({}, shape);
  recorded.rooms = rules.recorded.rooms;
  recorded.fixed = rules.recorded.fixed;
  recorded.distinctForks = rules.distinctForks;
  recorded.layout = layout;
  return { seed: options.seed, shape, rules, choices, layout, recorded };
}
