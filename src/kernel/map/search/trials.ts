import { Random } from "../../core/random.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { MapPlan } from "../options/plan.ts";
import { USUAL_BRANCHING } from "../options/table.ts";
import type { Rule } from "../rooms/rule.ts";
import { Climb } from "./climb.ts";

/** All the trials together take about as much work as the climb that failed. */
const FEWEST_TRIALS: int = 20;

/** Finds the options that really bind by trying to do without them. */
export class Trials {
  private readonly plan: MapPlan;
  private readonly random: Random;
  private readonly budget: int;

  constructor(plan: MapPlan, seed: string, budget: int) {
    this.plan = plan;
    this.random = new Random(seed, "trials");
    this.budget = quotient(budget, Math.max(FEWEST_TRIALS, plan.set.rules.length));
  }

  /** Each option whose loosening alone gives a map, or failing that, some that do so together. */
  findBinding(): string[][] {
    const { shape, set } = this.plan;
    const { book, rules } = set;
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
    const kept: Rule[] = [];
    for (const rule of rules) {
      kept.push(rule);
      if (this.succeeds(kept, shape.branching)) continue;
      kept.pop();
      fields.push(rule.field(book));
    }
    if (isTangled) fields.push(["branching"]);
    return fields.length > 0 ? fields : [["rooms"]];
  }

  private succeeds(rules: readonly Rule[], branching: float): boolean {
    const climb = new Climb(this.plan, rules, branching, this.random);
    return climb.reachTop(this.budget);
  }
}
