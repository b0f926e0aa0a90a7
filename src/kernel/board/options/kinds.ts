/** Which kinds a request's board may have. Among partners, these count couples. */
import { glimpse } from "../../core/glimpse.ts";
import type { Options } from "../../core/options.ts";
import { impossible, invalid, type Refusal, tooLarge } from "../../core/refusal.ts";
import { sortInts } from "../../prelude/lists.ts";
import { type float, type int, MOST_INT, quotient } from "../../prelude/numbers.ts";
import {
  asChecked,
  asList,
  type Dictionary,
  getEntry,
  isList,
  setEntry,
  type Value,
} from "../../prelude/values.ts";

export interface KindPlan {
  count: int;
  /** They are drawn from 1 to this many, unless `named` lists them. */
  pool: int;
  named: int[];
  /** The names of kinds 1, 2…, if `partners` gives any. */
  names: string[];
}

export function planKinds(options: Options, tiles: int, isPartnered: boolean): KindPlan | Refusal {
  const plan: KindPlan = { count: quotient(tiles + 3, 4), pool: 0, named: [], names: [] };
  const partners = options.value("partners");
  if (isList(partners)) {
    for (const couple of asChecked<string[][]>(partners)) {
      for (const name of couple) plan.names.push(name);
    }
    plan.pool = plan.names.length >> 1;
    plan.count = Math.min(plan.pool, tiles >> 1);
  }
  if (options.has("kindPool")) plan.pool = options.whole("kindPool");
  if (options.has("kindPool") && plan.names.length > 0)
    plan.count = Math.min(plan.count, plan.pool);
  if (options.has("kinds")) plan.count = options.whole("kinds");
  if (options.has("counts")) plan.count = asList(options.value("counts")).length;
  if (plan.pool === 0) plan.pool = plan.count;
  const refusal =
    refuseSharedName(plan.names) ??
    nameKinds(plan, options) ??
    refuseCount(plan, options, tiles) ??
    refusePool(plan, options, isPartnered);
  if (refusal !== undefined) return refusal;
  return plan;
}

/** A player could not tell which of two tiles with one name is the partner. */
function refuseSharedName(names: readonly string[]): Refusal | undefined {
  const coupleOf: Dictionary<int> = {};
  for (let at = 0; at < names.length; at++) {
    const earlier = getEntry(coupleOf, names[at]) ?? at >> 1;
    if (earlier !== at >> 1) {
      const details: Dictionary<Value> = {
        name: glimpse(names[at]),
        first: earlier,
        second: at >> 1,
      };
      return invalid("name-in-two-couples", details, [["partners"]]);
    }
    setEntry(coupleOf, names[at], earlier);
  }
  return undefined;
}

/** Takes the kinds from `useKinds`, if it is given. */
function nameKinds(plan: KindPlan, options: Options): Refusal | undefined {
  if (!options.has("useKinds")) return undefined;
  const named = asChecked<int[]>(options.value("useKinds")).slice();
  sortInts(named);
  if (options.has("kindPool") || (options.has("kinds") && plan.count !== named.length)) {
    const rival = options.has("kindPool") ? "kindPool" : "kinds";
    return invalid("kinds-named-twice", { field: [rival] }, [[rival], ["useKinds"]]);
  }
  for (let at = 1; at < named.length; at++) {
    if (named[at] === named[at - 1])
      return invalid("kind-repeated", { kind: named[at] }, [["useKinds"]]);
  }
  plan.named = named;
  plan.count = named.length;
  plan.pool = named[named.length - 1];
  return undefined;
}

function refuseCount(plan: KindPlan, options: Options, tiles: int): Refusal | undefined {
  // A kind may have a count of 0.
  if (options.has("counts") || plan.count <= tiles >> 1) return undefined;
  const kinds: float = options.has("kinds") ? options.number("kinds") : plan.count;
  const details: Dictionary<Value> = { kinds, needed: 2 * kinds, tiles, most: tiles >> 1 };
  if (options.has("useKinds")) return impossible("too-many-named-kinds", details, [["useKinds"]]);
  return impossible("too-many-kinds", details, [["kinds"]]);
}

function refusePool(plan: KindPlan, options: Options, isPartnered: boolean): Refusal | undefined {
  const { count, pool } = plan;
  const couples = plan.names.length > 0 ? plan.names.length >> 1 : MOST_INT >> 1;
  if (isPartnered && Math.max(count, pool) > couples) {
    let name = options.has("useKinds") ? "useKinds" : "kindPool";
    if (count > couples && !options.has("useKinds"))
      name = options.has("counts") ? "counts" : "kinds";
    const details: Dictionary<Value> = { field: [name], wanted: Math.max(count, pool), couples };
    if (plan.names.length === 0) return tooLarge("too-high-couple", details, [[name]]);
    return impossible("too-few-couples", details, [[name], ["partners"]]);
  }
  if (pool >= count) return undefined;
  return impossible("small-kind-pool", { kinds: count, kindPool: pool }, [["kindPool"], ["kinds"]]);
}
