/**
 * What GDScript calls each part of the kernel. Whatever stands at the top of a file begins with an
 * underscore, as Godot refuses a class that has the name of one of the game's own.
 */
import type { Declaration, Local, Program, Routine, Statement } from "../model.ts";
import { pascalCase, snakeCase } from "../print/names.ts";
import { blocksOf, declarationsOf, statementsIn } from "../walk.ts";
import { type Dialect, isBuiltOnLoading } from "./dialect.ts";
import { isReserved } from "./reserved.ts";
import { isSeldomUsed } from "./seldom.ts";

/** The inner class that has the prelude's functions. */
export const PRELUDE = "_Prelude";

/** Of a function, method or field. */
export function memberName(name: string): string {
  const spelled = snakeCase(name);
  return isReserved(spelled) ? `${spelled}_` : spelled;
}

export class Names {
  /** Every declaration that has been named so far, and so must be printed. */
  readonly used: Set<Declaration> = new Set();
  private readonly holders: Map<string, string> = new Map();
  private readonly dialect: Dialect;

  constructor(program: Program, dialect: Dialect) {
    this.dialect = dialect;
    const classes = [...declarationsOf(program), ...program.prelude]
      .filter(({ kind }) => kind === "class")
      .map(({ uniqueName }) => `_${uniqueName}`);
    const taken = new Set([PRELUDE, ...classes]);
    for (const { path } of program.modules) {
      const steps = path.split("/");
      const tails = steps.map((_, at) => `_${pascalCase(steps.slice(-1 - at).join(" "))}`);
      const name = tails.find((tail) => !taken.has(tail)) ?? `_${pascalCase(path)}Functions`;
      taken.add(name);
      this.holders.set(path, name);
    }
  }

  /** Whether the add-on leaves it out of the script that makes most maps. */
  isSeldom(declaration: Declaration): boolean {
    return this.dialect === "typed" && isSeldomUsed(declaration);
  }

  /** An inner class cannot call its file's functions, so each module's are in a class of their own. */
  holderOf(declaration: Declaration): string {
    const holder = this.holders.get(declaration.module) ?? PRELUDE;
    return this.isSeldom(declaration) ? `${holder}_More` : holder;
  }

  /** @param within The holder whose functions are in scope, if any. */
  of(declaration: Declaration, within?: string): string {
    this.used.add(declaration);
    const isHeld = declaration.kind === "function" || isBuiltOnLoading(declaration, this.dialect);
    if (!isHeld) return `_${declaration.uniqueName}`;
    const name = declaration.kind === "function" ? memberName(declaration.name) : declaration.name;
    const holder = this.holderOf(declaration);
    return holder === within ? name : `${holder}.${name}`;
  }
}

/** The variables of one function. None hides another name, nor one that is declared further down. */
export class Scope {
  private readonly names: Map<Local, string> = new Map();
  private readonly members: ReadonlySet<string>;
  private readonly all: Set<string> = new Set();
  private readonly fieldAliases: Set<Local> = new Set();

  /** @param members The names of the class that the function is in. */
  constructor(routine: Routine, members: ReadonlySet<string>) {
    this.members = members;
    // A constructor's read-only fields may yet change.
    if ("name" in routine) this.findAliases(routine.body);
    const seen = new Set<string>();
    for (const parameter of routine.parameters) {
      const name = snakeCase(parameter.name);
      // Godot's own way to tell a parameter from the field that it sets.
      this.give(parameter, members.has(memberName(name)) ? `p_${name}` : name, seen);
    }
    this.nameBlock(routine.body, [], seen);
  }

  of(local: Local): string {
    return this.names.get(local) as string;
  }

  /** Whether it only shortens `this.field`, which in GDScript is as short and as quick. */
  isFieldAlias(local: Local): boolean {
    return this.fieldAliases.has(local);
  }

  /** A name for a variable that the source does not have. */
  spare(wanted: string): string {
    const name = this.unused(wanted, this.all);
    this.all.add(name);
    return name;
  }

  private findAliases(body: readonly Statement[]): void {
    for (const each of statementsIn(body)) {
      if (each.kind !== "declare" || each.local.isReassigned) continue;
      const { local, value } = each;
      if (value?.kind !== "field" || value.object.kind !== "this") continue;
      if (!value.field.isReadonly) continue;
      this.fieldAliases.add(local);
      this.names.set(local, memberName(value.field.name));
    }
  }

  private nameBlock(block: readonly Statement[], own: Local[], outer: ReadonlySet<string>): void {
    const seen = new Set(outer);
    // A `for` becomes a `while`, whose variables lie in the block around it.
    const flat = block.flatMap((each) => (each.kind === "for" ? [...each.start, each] : [each]));
    const declared = flat.flatMap((each) => (each.kind === "declare" ? [each.local] : []));
    for (const local of [...own, ...declared]) {
      if (!this.isFieldAlias(local)) this.give(local, snakeCase(local.name), seen);
    }
    for (const each of block) {
      const counters = each.kind === "count" || each.kind === "forEach" ? [each.local] : [];
      const inner = each.kind === "for" ? [each.body] : blocksOf(each);
      for (const body of inner) this.nameBlock(body, counters, seen);
    }
  }

  private give(local: Local, wanted: string, seen: Set<string>): void {
    const name = this.unused(local.isRead ? wanted : `_${wanted}`, seen);
    this.names.set(local, name);
    seen.add(name);
    this.all.add(name);
  }

  private unused(wanted: string, seen: ReadonlySet<string>): string {
    let name = isReserved(wanted) || this.members.has(wanted) ? `${wanted}_` : wanted;
    for (let count = 2; seen.has(name) || this.members.has(name); count++) {
      name = `${wanted}_${count}`;
    }
    return name;
  }
}
