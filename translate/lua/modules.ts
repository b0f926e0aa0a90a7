/**
 * A module is a `do` block, which takes what it needs from the table `kernel` and adds what it
 * exports. So calls are to locals, yet the file keeps within Lua's 200 locals and 60 upvalues.
 */
import type { Effects } from "../effects.ts";
import type {
  ClassDeclaration,
  Declaration,
  Expression,
  Field,
  Module,
  Remarks,
  Routine,
  Statement,
} from "../model.ts";
import type { Lines } from "../print/lines.ts";
import { expressionsOf, partsOf } from "../walk.ts";
import { ExpressionPrinter } from "./expressions.ts";
import { memberName, nameOf, Scope } from "./scope.ts";
import { commentOf, StatementPrinter } from "./statements.ts";
import { call, ROOM } from "./syntax.ts";

export function heading(out: Lines, title: string): void {
  out.blank();
  out.add(`-- ${title} `.padEnd(100, "-"));
  out.blank();
}

export class ModulePrinter {
  private readonly out: Lines;
  private readonly effects: Effects;
  private readonly printed: Set<Declaration> = new Set();

  constructor(out: Lines, effects: Effects) {
    this.out = out;
    this.effects = effects;
  }

  print(module: Module): void {
    const { out } = this;
    const own = inOrderOfUse(
      module.declarations.filter(({ kind }) => kind !== "record" && kind !== "interface"),
    );
    if (own.length === 0) return;
    heading(out, module.path);
    out.remarks({ comment: commentOf(module.comment), followsBlankLine: false }, "--");
    out.add("do");
    out.indented(() => {
      this.imports(module, own);
      const early = own.filter((each, at) =>
        own.slice(0, at).some((other) => usedBy(other).includes(each)),
      );
      if (early.length > 0) out.add(`local ${early.map(nameOf).join(", ")}`);
      for (const [at, declaration] of own.entries()) {
        const followsItsLike = declaration.kind === "constant" && own[at - 1]?.kind === "constant";
        if (!followsItsLike) out.blank();
        this.declaration(declaration, early.includes(declaration) ? "" : "local ");
      }
      out.blank();
      for (const each of own.filter(({ isExported }) => isExported)) {
        out.add(`kernel.${nameOf(each)} = ${nameOf(each)}`);
        this.printed.add(each);
      }
    });
    out.add("end");
  }

  private imports(module: Module, own: Declaration[]): void {
    const used = own.flatMap(usedBy).filter((each) => !each.isPrelude && !own.includes(each));
    const late = used.find((each) => !this.printed.has(each));
    if (late) throw new Error(`${module.path} and ${late.module} import each other.`);
    const testsRefusals = own.flatMap(expressionsOf).some(({ kind }) => kind === "isRefusal");
    const names = new Set([...(testsRefusals ? ["Refusal"] : []), ...used.map(nameOf)]);
    const lineOf = (group: string[]): string =>
      `local ${group.join(", ")} = ${group.map((name) => `kernel.${name}`).join(", ")}`;
    const groups: string[][] = [];
    for (const name of [...names].sort()) {
      const last = groups.at(-1);
      if (last && lineOf([...last, name]).length <= ROOM + 18) last.push(name);
      else groups.push([name]);
    }
    for (const group of groups) this.out.add(lineOf(group));
  }

  private declaration(declaration: Declaration, local: string): void {
    const name = nameOf(declaration);
    this.remarks(declaration);
    if (declaration.kind === "function") {
      this.routine(`${local}function ${name}`, declaration);
    } else if (declaration.kind === "class") {
      this.out.add(`${local}${name} = {}\n${name}.__index = ${name}`);
      this.construct(declaration);
      for (const method of declaration.methods) {
        this.remarks({ ...method, followsBlankLine: true });
        this.routine(`function ${name}:${memberName(method)}`, method);
      }
    } else if (declaration.kind === "constant") {
      const print = new ExpressionPrinter(new Scope({ parameters: [], body: [] }));
      this.out.add(`${local}${name} = ${print.text(declaration.value)}`);
    }
  }

  private remarks({ comment, followsBlankLine }: Remarks): void {
    this.out.remarks({ comment: commentOf(comment), followsBlankLine }, "--");
  }

  private routine(
    head: string,
    routine: Routine,
    write?: (printer: StatementPrinter) => void,
  ): void {
    const scope = new Scope(routine);
    const printer = new StatementPrinter(this.out, scope, this.effects);
    this.out.add(
      call(
        head,
        routine.parameters.map((each) => scope.nameOf(each)),
      ).text,
    );
    this.out.indented(() => (write ? write(printer) : printer.statements(routine.body)));
    this.out.add("end");
  }

  /** Every field is named in one table constructor, so that the table never has to grow. */
  private construct({ name, construct, fields }: ClassDeclaration): void {
    const { out } = this;
    const initial = new Map<Field, Expression>();
    for (const statement of construct.body) {
      const assigned = ownFieldAssigned(statement);
      if (!assigned || initial.has(assigned.field)) break;
      initial.set(assigned.field, assigned.value);
    }
    const rest = construct.body.slice(initial.size);
    this.remarks({ ...construct, followsBlankLine: true });
    this.routine(`function ${name}.new`, construct, (printer) => {
      out.add(`${rest.length > 0 ? "local self =" : "return"} setmetatable({`);
      out.indented(() => {
        for (const field of new Set([...initial.keys(), ...fields])) {
          const value = initial.get(field);
          this.remarks({ ...field, followsBlankLine: false });
          out.add(`${memberName(field)} = ${value ? printer.print.text(value) : "nil"},`);
        }
      });
      out.add(`}, ${name})`);
      if (rest.length === 0) return;
      printer.bareReturn = "return self";
      printer.statements(rest);
      out.add("return self");
    });
  }
}

/** What `this.field = value` assigns, if the value does not need `this`. */
function ownFieldAssigned(statement: Statement): { field: Field; value: Expression } | undefined {
  if (statement.kind !== "assign" || statement.operator !== "=") return undefined;
  const { target, value } = statement;
  if (target.kind !== "field" || target.object.kind !== "this") return undefined;
  const needsThis = partsOf(value).some(({ kind }) => kind === "this");
  return needsThis || statement.comment.length > 0 ? undefined : { field: target.field, value };
}

function usedBy(declaration: Declaration): Declaration[] {
  return expressionsOf(declaration).flatMap((each): Declaration[] => {
    if (each.kind === "call") return [each.callee];
    return each.kind === "constant" || each.kind === "new" ? [each.declaration] : [];
  });
}

/** Each comes after what it uses, unless the two use each other. */
function inOrderOfUse(declarations: Declaration[]): Declaration[] {
  const waiting = new Set(declarations);
  const visit = (declaration: Declaration): Declaration[] =>
    waiting.delete(declaration) ? [...usedBy(declaration).flatMap(visit), declaration] : [];
  return declarations.flatMap(visit);
}
