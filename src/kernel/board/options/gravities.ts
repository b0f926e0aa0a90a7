import type { Options } from "../../core/options.ts";
import { invalid, type Refusal } from "../../core/refusal.ts";
import { asChecked } from "../../prelude/values.ts";
import type { Gravity } from "../types.ts";

/** A grid's gravities, from options or a stored board. A sequence that never turns is one gravity. */
export function readGravities(fields: Options): Gravity[] | Refusal {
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
