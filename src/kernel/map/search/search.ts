import { Random } from "../../core/random.ts";
import { gaveUp, type Refusal } from "../../core/refusal.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { MapPlan } from "../options/plan.ts";
import { USUAL_BRANCHING } from "../options/table.ts";
import type { Filling } from "../rooms/filling.ts";
import type { RoomRule } from "../rooms/rule.ts";
import { keepsRules, listRoomRules } from "../rooms/rule-list.ts";
import { Climb } from "./climb.ts";

/** The work allowed for each of a map's first floors, and the more for each place in it. */
const WORK_PER_FLOOR: int = 150_000;
const FIRST_FLOORS: int = 10;
const WORK_PER_PLACE: int = 1000;
/** All the trials that find what binds take about as much work again. */
const FEWEST_TRIALS: int = 20;

/** A filling that has passed the exact check of every rule. */
export function searchRooms(plan: MapPlan, seed: string): Filling | Refusal {
  const { shape, book } = plan;
  const rules = listRoomRules(book);
  const budget =
    WORK_PER_FLOOR * Math.min(shape.floors, FIRST_FLOORS) +
    WORK_PER_PLACE * shape.floors * shape.slots();
  const climb = new Climb(plan, rules, shape.branching, new Random(seed, "climb"));
  if (climb.reachTop(budget)) {
    const filling = climb.toFilling();
    if (keepsRules(rules, filling)) return filling;
  }
  const trials = new Trials(plan, seed, quotient(budget, Math.max(FEWEST_TRIALS, rules.length)));
  const fields = trials.findBinding(rules);
  return gaveUp("no-map-found", { fields }, fields);
}

/** Finds the options that really bind by trying to do without them. */
class Trials {
  private readonly plan: MapPlan;
  private readonly random: Random;
  private readonly budget: int;

  constructor(plan: MapPlan, seed: string, budget: int) {
    this.plan = plan;
    this.random = new Random(seed, "trials");
    this.budget = budget;
  }

  /** Each option whose loosening alone gives a map, or failing that, some that do so together. */
  findBinding(rules: readonly RoomRule[]): string[][] {
    const { shape, book } = this.plan;
    const fields: string[][] = [];
    const isTangled = shape.branching > USUAL_BRANCHING;
    if (isTangled && this.succeeds(rules, USUAL_BRANCHING)) fields.push(["branching"]);
    // The first rule is placement, which no climb can do without.
    for (let at = 1; at < rules.length; at++) {
      const before = rules.slice(0, at);
      const others = before.concat(rules.slice(at + 1));
      if (this.succeeds(others, shape.branching)) fields.push(rules[at].field(book));
    }
    if (fields.length > 0) return fields;

    if (!this.succeeds([], shape.branching)) return [["widthAt"]];
    const kept: RoomRule[] = [];
    for (const rule of rules) {
      kept.push(rule);
      if (this.succeeds(kept, shape.branching)) continue;
      kept.pop();
      fields.push(rule.field(book));
    }
    if (isTangled) fields.push(["branching"]);
    return fields.length > 0 ? fields : [["rooms"]];
  }

  private succeeds(rules: readonly RoomRule[], branching: float): boolean {
    const climb = new Climb(this.plan, rules, branching, this.random);
    return climb.reachTop(this.budget);
  }
}
