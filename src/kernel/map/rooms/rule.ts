/**
 * What every room rule is made of. Each has a module in `rules/`, whose parts are listed in
 * `rule-list.ts`, `contradictions.ts` and `options/table.ts`.
 */

import { showField } from "../../core/quote.ts";
import { impossible, type Problem, type Refusal } from "../../core/refusal.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import type { Ascent, Guide } from "./ascent.ts";
import type { Filling } from "./filling.ts";
import type { Rulebook } from "./rulebook.ts";

export interface RoomRule {
  /** The option that states the rule. */
  field(book: Rulebook): string[];
  /** The exact check: adds a problem for each way in which the map breaks the rule. */
  check(filling: Filling, problems: Problem[]): void;
  /** Makes the rule known to the search: by a guide, or by what it bars in `ascent`. */
  guide(ascent: Ascent): Guide | undefined;
}

/** A proof that no map keeps the rules in `fields`, which its sentence lists as the way out. */
export function clash(reason: string, details: Dictionary<Value>, fields: string[][]): Refusal {
  const distinct: string[][] = [];
  const shown: string[] = [];
  for (const field of fields) {
    const name = showField(field);
    if (shown.indexOf(name) >= 0) continue;
    shown.push(name);
    distinct.push(field);
  }
  setEntry(details, "fields", distinct);
  return impossible(reason, details, distinct);
}
