/** `counts`, which fixes how many tiles each kind has. */
import type { Options } from "../../core/options.ts";
import { impossible, invalid, type Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { asChecked, asList } from "../../prelude/values.ts";

/** Refuses counts that other options contradict, or that are not the board's tiles. */
export function refuseCounts(options: Options, tiles: int): Refusal | undefined {
  if (!options.has("counts")) return undefined;
  for (const rival of ["kinds", "kindPool", "fill"]) {
    if (options.has(rival))
      return invalid("beside-counts", { field: [rival] }, [["counts"], [rival]]);
  }
  const counts = asChecked<int[]>(options.value("counts"));
  const kinds = options.has("useKinds") ? asList(options.value("useKinds")).length : counts.length;
  if (kinds !== counts.length)
    return invalid("counts-per-kind", { counts: counts.length, kinds }, [["counts"], ["useKinds"]]);
  let sum: float = 0;
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] % 2 === 1) return invalid("odd-count", { at, count: counts[at] }, [["counts"]]);
    sum += counts[at];
  }
  return sum === tiles ? undefined : impossible("counts-sum", { sum, tiles }, [["counts"]]);
}

/** The kind of every tile, with equal kinds next to each other. */
export function countedTiles(options: Options): int[] {
  const counts = asChecked<int[]>(options.value("counts"));
  const named: int[] = options.has("useKinds") ? asChecked<int[]>(options.value("useKinds")) : [];
  const tiles: int[] = [];
  for (let at = 0; at < counts.length; at++) {
    const kind = named.length > 0 ? named[at] : at + 1;
    for (let copy = 0; copy < counts[at]; copy++) tiles.push(kind);
  }
  return tiles;
}
