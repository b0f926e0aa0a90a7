/** Rewrites the kernel's hot spots for the interpreters, which do no such thing themselves. */
import { Effects } from "../effects.ts";
import type { Program, Routine, Statement } from "../model.ts";
import { declarationsOf, routinesOf } from "../walk.ts";
import { withoutAliases } from "./aliases.ts";
import { Choices } from "./choose.ts";
import { folded } from "./fold.ts";
import { HOT_SPOTS, type HotSpots } from "./hot.ts";
import { Inliner } from "./inline.ts";
import { settleLocals } from "./locals.ts";
import type { Tuning } from "./tuning.ts";

/** Each routine's name, as `HotSpots` has it: `safePair`, `Links.linked` or `Links.new`. */
export function routineNames(program: Program): Map<Routine, string> {
  const named = declarationsOf(program).flatMap((owner) =>
    routinesOf(owner).map((routine): [Routine, string] => {
      const member = "name" in routine ? routine.name : "new";
      return [routine, routine === owner ? owner.name : `${owner.name}.${member}`];
    }),
  );
  return new Map(named);
}

/** A copy of the program that gives the same answers sooner. */
export function optimized(source: Program, tune: Tuning, hot: HotSpots = HOT_SPOTS): Program {
  const program = structuredClone(source);
  const effects = new Effects(program);
  const names = routineNames(program);
  const isAmong = (listed: readonly string[], routine: Routine): boolean =>
    listed.includes(names.get(routine) as string);
  const choices = new Choices(program, effects, (routine) => isAmong(hot.callees, routine));
  const bodies = new Map<Routine, Statement[]>();
  for (const module of program.modules) {
    const inliner = new Inliner(choices.within(module), effects);
    for (const routine of module.declarations.flatMap(routinesOf)) {
      if (!isAmong(hot.callers, routine)) continue;
      const inlined = folded(inliner.block(withoutAliases(routine.body, effects)));
      bodies.set(routine, tune(withoutAliases(inlined, effects), effects));
    }
  }
  // Last, so that every callee was copied as it was written.
  for (const [routine, body] of bodies) {
    routine.body = body;
    settleLocals(routine);
  }
  return program;
}
