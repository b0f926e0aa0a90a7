/**
 * What running some code may change. The answer errs only towards "it may": two lists of one type
 * are taken for the same list, unless the code shows that one of them is new.
 */
import type { Expression, Field, Local, Program, Routine, Statement, Type } from "./model.ts";
import { isSameType } from "./types.ts";
import {
  declarationsOf,
  expressionsIn,
  operandsOf,
  partsOf,
  routinesOf,
  statementsIn,
  unconverted,
} from "./walk.ts";

/** `hidden` is the state of a dictionary or of a class of the prelude, such as a random stream. */
type Change =
  | { of: "local"; local: Local }
  | { of: "field"; field: Field }
  | { of: "items" | "length"; list: Expression }
  | { of: "hidden" };

const LIST_MAKERS = ["ints", "floats", "flags", "unitsOf", "splitText", "namesOf"];
const PRELUDE_READERS = ["get", "has", "size", "capacity"];

export class Effects {
  /** What each routine changes by its own statements, of all that its caller could see. */
  private readonly own: Map<Routine, Change[]> = new Map();
  private readonly callees: Map<Routine, Routine[]> = new Map();
  /** Variables that only ever hold a list made in their declaration. */
  private readonly fresh: Set<Local> = new Set();
  /** The routine of each of those, and of each parameter that is never assigned. */
  private readonly homes: Map<Local, Routine> = new Map();
  private readonly program: Program;

  constructor(program: Program) {
    this.program = program;
    for (const declaration of declarationsOf(program)) {
      for (const routine of routinesOf(declaration)) {
        const isConstructor = declaration.kind === "class" && routine === declaration.construct;
        this.study(routine, isConstructor);
      }
    }
  }

  /** Whether working it out changes nothing. */
  isPure(value: Expression): boolean {
    return this.changesBy([], partsOf(value)).length === 0;
  }

  /** Whether a value is the same before and after a block, and costs no call to the kernel. */
  survives(value: Expression, block: readonly Statement[]): boolean {
    return this.outlasts(value, this.changesBy(statementsIn(block), expressionsIn(block)));
  }

  /** Likewise, before and after another value is worked out. */
  survivesValue(value: Expression, other: Expression): boolean {
    return this.outlasts(value, this.changesBy([], partsOf(other)));
  }

  /** Whether it may come to call itself. */
  isRecursive(routine: Routine): boolean {
    return this.reachedFrom(this.callees.get(routine) ?? []).has(routine);
  }

  /** Whether each field along a chain has its value before any method of its object can run. */
  isAlwaysSet(path: Expression): boolean {
    return partsOf(path).every((part) => part.kind !== "field" || !isSetLate(part.field));
  }

  private outlasts(value: Expression, changes: Change[]): boolean {
    return partsOf(value).every((part) => {
      if (part.kind === "call") return part.callee.name === "quotient";
      if (part.kind === "method" || part.kind === "new" || part.kind === "indexOf") return false;
      return !changes.some((change) => this.touches(change, part));
    });
  }

  private touches(change: Change, read: Expression): boolean {
    if (change.of === "local") return read.kind === "local" && read.local === change.local;
    if (change.of === "field") return read.kind === "field" && read.field === change.field;
    if (change.of === "hidden") return false;
    const readsItems = ["item", "slice", "concat"].includes(read.kind);
    const isAtRisk = readsItems || (read.kind === "length" && change.of === "length");
    return isAtRisk && this.mayBeOneList(change.list, operandsOf(read)[0]);
  }

  private mayBeOneList(changed: Expression, read: Expression): boolean {
    const [one, other] = [unconverted(changed), unconverted(read)];
    if (other.kind === "constant") return false;
    if (one.kind === "local" && other.kind === "local" && one.local !== other.local) {
      const hasFresh = this.fresh.has(one.local) || this.fresh.has(other.local);
      if (hasFresh && this.homes.get(one.local) === this.homes.get(other.local)) return false;
    }
    return mayBeSeenAs(changed.type, read.type);
  }

  private study(routine: Routine, isConstructor: boolean): void {
    const statements = statementsIn(routine.body);
    const expressions = expressionsIn(routine.body);
    for (const parameter of routine.parameters) {
      if (!parameter.isReassigned) this.homes.set(parameter, routine);
    }
    for (const each of statements) {
      if (each.kind !== "declare" || each.local.isReassigned || !each.value) continue;
      if (!makesList(each.value)) continue;
      this.fresh.add(each.local);
      this.homes.set(each.local, routine);
    }
    const outward = statements.filter((each) => !(isConstructor && assignsOwnField(each)));
    const isSeen = (change: Change): boolean =>
      change.of !== "local" &&
      !("list" in change && change.list.kind === "local" && this.fresh.has(change.list.local));
    this.own.set(routine, directChanges(outward, expressions).filter(isSeen));
    this.callees.set(routine, this.calledBy(expressions));
  }

  private calledBy(expressions: Expression[]): Routine[] {
    return expressions.flatMap((each): Routine[] => {
      if (each.kind === "call") return [each.callee];
      if (each.kind === "new") return [each.declaration.construct];
      if (each.kind !== "method") return [];
      const { owner, name } = each.method;
      if (owner.kind === "class") return [each.method];
      return declarationsOf(this.program).flatMap((other) =>
        other.kind === "class" && other.interfaces.includes(owner)
          ? other.methods.filter((method) => method.name === name)
          : [],
      );
    });
  }

  private reachedFrom(routines: readonly Routine[]): Set<Routine> {
    const reached = new Set(routines);
    for (const routine of reached) {
      for (const callee of this.callees.get(routine) ?? []) reached.add(callee);
    }
    return reached;
  }

  private changesBy(statements: Statement[], expressions: Expression[]): Change[] {
    const reached = this.reachedFrom(this.calledBy(expressions));
    const indirect = [...reached].flatMap((routine) => this.own.get(routine) ?? []);
    return [...directChanges(statements, expressions), ...indirect];
  }
}

function makesList(value: Expression): boolean {
  if (value.kind === "call") return LIST_MAKERS.includes(value.callee.name);
  return value.kind === "list" || value.kind === "slice" || value.kind === "concat";
}

function assignsOwnField(statement: Statement): boolean {
  const target = statement.kind === "assign" ? statement.target : undefined;
  return target?.kind === "field" && target.object.kind === "this";
}

/** Whether a constructor calls a method, or hands out `this`, before it has set this field. */
function isSetLate(field: Field): boolean {
  if (field.owner.kind !== "class") return false;
  const { body } = field.owner.construct;
  const at = body.findIndex(
    (each) => each.kind === "assign" && each.target.kind === "field" && each.target.field === field,
  );
  const earlier = expressionsIn(at < 0 ? body : body.slice(0, at + 1));
  const ownFields = earlier.filter((each) => each.kind === "field" && each.object.kind === "this");
  return earlier.filter(({ kind }) => kind === "this").length > ownFields.length;
}

function mayBeSeenAs(changed: Type, read: Type): boolean {
  if (changed.kind !== "list" || read.kind !== "list") return true;
  const mayBeWider =
    read.isReadonly && ["value", "float", "interface", "list"].includes(read.item.kind);
  return mayBeWider || isSameType(changed, read);
}

function directChanges(statements: Statement[], expressions: Expression[]): Change[] {
  return [...statements.flatMap(changesOfStatement), ...expressions.flatMap(changesByPrelude)];
}

function changesOfStatement(statement: Statement): Change[] {
  switch (statement.kind) {
    case "assign": {
      const { target } = statement;
      if (target.kind === "item") return [{ of: "items", list: target.list }];
      if (target.kind === "field") return [{ of: "field", field: target.field }];
      return [{ of: "local", local: target.local }];
    }
    case "push":
    case "pop":
    case "shorten":
      return [{ of: "length", list: statement.list }];
    case "fill":
    case "reverse":
      return [{ of: "items", list: statement.list }];
    default:
      return [];
  }
}

function changesByPrelude(value: Expression): Change[] {
  if (value.kind === "method" && value.method.owner.isPrelude) {
    return PRELUDE_READERS.includes(value.method.name) ? [] : [{ of: "hidden" }];
  }
  if (value.kind !== "call" || !value.callee.isPrelude) return [];
  const { name, parameters, result } = value.callee;
  const lists = value.args.filter((_, at) => {
    const { type } = parameters[at];
    return type.kind === "list" && !type.isReadonly;
  });
  if (lists.length > 0) return lists.map((list) => ({ of: "length", list }));
  return result.kind === "void" || name === "unseededBelow" ? [{ of: "hidden" }] : [];
}
