/** Which calls are written out. */
import type { Effects } from "../effects.ts";
import type { Declaration, Expression, ExpressionOf, Module, Program, Routine } from "../model.ts";
import { INT } from "../types.ts";
import { declarationsOf, expressionsIn, statementsIn } from "../walk.ts";
import { withoutAliases } from "./aliases.ts";
import type { Callee } from "./expand.ts";
import type { Chooser } from "./inline.ts";
import { byOne, declare, newLocal, plain, read, rewrittenIn } from "./nodes.ts";

/** A routine of so many statements and expressions takes little more room than a call of it. */
const MOST_SMALL = 36;

export class Choices {
  private readonly program: Program;
  private readonly effects: Effects;
  private readonly callees: Map<Routine, Callee> = new Map();

  /** @param isWanted Whether to write out a routine even if it is not small. */
  constructor(program: Program, effects: Effects, isWanted: (routine: Routine) => boolean) {
    this.program = program;
    this.effects = effects;
    const routines = declarationsOf(program).flatMap((each): Callee[] => {
      if (each.kind === "function") return [each];
      return each.kind === "class" ? each.methods : [];
    });
    for (const routine of routines) {
      const size = statementsIn(routine.body).length + expressionsIn(routine.body).length;
      if (size <= MOST_SMALL || isWanted(routine)) this.callees.set(routine, routine);
    }
  }

  /** For the callers in one module. */
  within(module: Module): Chooser {
    const known = new Map<Routine, Callee | undefined>();
    return (call) => {
      if (call.kind === "call" && call.callee.name === "takeLast") return takeLastFor(call);
      const routine = call.kind === "call" ? call.callee : call.kind === "method" && call.method;
      if (!routine) return undefined;
      if (!known.has(routine)) known.set(routine, this.movedTo(module, routine));
      return known.get(routine);
    };
  }

  /** A callee that names nothing out of the module's reach. A number can be given as it is. */
  private movedTo(module: Module, routine: Routine): Callee | undefined {
    const callee = this.callees.get(routine);
    if (!callee || this.effects.isRecursive(routine)) return undefined;
    const isHidden = (part: Expression): boolean => {
      const named = part.kind === "call" ? part.callee : "declaration" in part && part.declaration;
      return named && named.kind !== "record" && !this.maySee(module, named);
    };
    const body = rewrittenIn(withoutAliases(callee.body, this.effects), (part) =>
      part.kind === "constant" && part.declaration.evaluated.kind === "number" && isHidden(part)
        ? part.declaration.evaluated
        : part,
    );
    return expressionsIn(body).some(isHidden) ? undefined : { ...callee, body };
  }

  /** Whether a module could import it under its own name. */
  private maySee(module: Module, named: Declaration): boolean {
    if (named.module === module.path) return true;
    const { modules } = this.program;
    const isEarlier =
      modules.findIndex(({ path }) => path === named.module) < modules.indexOf(module);
    return (
      named.isExported && isEarlier && !module.declarations.some(({ name }) => name === named.name)
    );
  }
}

/** The prelude's `takeLast`, for one type of list. */
function takeLastFor(call: ExpressionOf<"call">): Callee {
  const [items, last] = [newLocal("items", call.args[0].type), newLocal("last", call.type)];
  const list = read(items);
  const index = byOne({ kind: "length", list, type: INT }, "-");
  const body = [
    declare(last, { kind: "item", list, index, type: call.type }),
    plain({ kind: "pop", list }),
    plain({ kind: "return", value: read(last) }),
  ];
  return { name: "takeLast", parameters: [items], result: call.type, body };
}
