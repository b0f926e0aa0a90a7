import ts from "typescript";
import type { Action, Expression, Local, Routine, Statement, Type } from "../model.ts";
import { BOOLEAN } from "../types.ts";
import { readAction } from "./actions.ts";
import { readType } from "./annotations.ts";
import { type Context, reject } from "./context.ts";
import { narrow } from "./convert.ts";
import { memberOf, readAs, readExpression } from "./expressions.ts";
import { remarksOf } from "./remarks.ts";

const ADVICE: Partial<Record<ts.SyntaxKind, string>> = {
  [ts.SyntaxKind.SwitchStatement]: "use `if`, or a table, for `switch`",
  [ts.SyntaxKind.LabeledStatement]: "move the loops to a function, and `return`, for a label",
  [ts.SyntaxKind.ThrowStatement]: "return a `Refusal` in place of `throw`",
  [ts.SyntaxKind.TryStatement]: "test for a `Refusal` in place of `try`",
  [ts.SyntaxKind.ForInStatement]: "loop over `namesOf` in place of `for…in`",
  [ts.SyntaxKind.FunctionDeclaration]: "move this function to the top of the file",
};

const TRUE: Expression = { kind: "boolean", value: true, type: BOOLEAN };

interface Scope {
  own: Local[];
  /** Those of the blocks within it that have ended. */
  inner: Local[];
}

export function unremarked(action: Action): Statement {
  return { comment: [], followsBlankLine: false, ...action };
}

export function newLocal(name: string, type: Type): Local {
  return { name, type, isRead: false, isReassigned: false };
}

/** Reads the body of one function. */
export class BodyReader {
  private readonly context: Context;
  private readonly result: Type;
  private readonly scopes: Scope[];
  /** Where each statement came from, for faults that only the whole program shows. */
  private readonly sources: Map<Statement, ts.Node>;

  constructor(context: Context, routine: Routine, sources: Map<Statement, ts.Node>) {
    this.context = context;
    this.result = routine.result;
    this.scopes = [{ own: [...routine.parameters], inner: [] }];
    this.sources = sources;
  }

  block(node: ts.Statement): Statement[] {
    const nodes = ts.isBlock(node) ? node.statements : [node];
    return this.scoped(() => nodes.flatMap((each) => this.statements(each)));
  }

  private scoped<Result>(read: () => Result): Result {
    const scope: Scope = { own: [], inner: [] };
    this.scopes.push(scope);
    try {
      return read();
    } finally {
      this.scopes.pop();
      this.scopes.at(-1)?.inner.push(...scope.own, ...scope.inner);
    }
  }

  private statements(node: ts.Statement): Statement[] {
    const statements = (this.context.attempt(() => this.actions(node)) ?? []).map(unremarked);
    // A comment beside `if (…) return;` follows both statements, and belongs to the outer.
    const endsParent = !ts.isBlock(node.parent) && node.end === node.parent.end;
    if (statements.length > 0 && !endsParent) Object.assign(statements[0], remarksOf(node));
    for (const statement of statements) this.sources.set(statement, node);
    return statements;
  }

  private actions(node: ts.Statement): Action[] {
    if (ts.isVariableStatement(node)) return this.variables(node.declarationList);
    return [this.action(node)];
  }

  private action(node: ts.Statement): Action {
    const { context } = this;
    if (ts.isExpressionStatement(node)) return readAction(context, node.expression);
    if (ts.isBreakStatement(node)) return { kind: "break" };
    if (ts.isContinueStatement(node)) return { kind: "continue" };
    if (ts.isReturnStatement(node)) {
      if (node.expression && this.result.kind === "void") reject(node, "call, and then `return`");
      if (!node.expression && this.result.kind !== "void") reject(node, "write `return undefined`");
      return {
        kind: "return",
        value: node.expression && readAs(context, node.expression, this.result),
      };
    }
    if (ts.isIfStatement(node)) {
      const condition = this.condition(node.expression);
      const body = this.block(node.thenStatement);
      const otherwise = node.elseStatement ? this.block(node.elseStatement) : [];
      return { kind: "if", condition, body, otherwise };
    }
    if (ts.isWhileStatement(node) || ts.isDoStatement(node)) {
      const kind = ts.isDoStatement(node) ? "doWhile" : "while";
      return { kind, condition: this.condition(node.expression), body: this.block(node.statement) };
    }
    if (ts.isForStatement(node)) return this.scoped(() => this.forLoop(node));
    if (ts.isForOfStatement(node)) return this.scoped(() => this.forEach(node));
    return reject(
      node,
      ADVICE[node.kind] ?? "use one of the statements in docs/internals/subset.md",
    );
  }

  /** A fault here does not hide those in the body. */
  private condition(node: ts.Expression | undefined): Expression {
    return (node && this.context.attempt(() => readAs(this.context, node, BOOLEAN))) ?? TRUE;
  }

  private forLoop(node: ts.ForStatement): Action {
    const { initializer, incrementor } = node;
    let start: Action[] = [];
    if (initializer && ts.isVariableDeclarationList(initializer))
      start = this.variables(initializer);
    else if (initializer) start = this.steps(initializer);
    const condition = this.condition(node.condition);
    const step = incrementor ? this.steps(incrementor) : [];
    const body = this.block(node.statement);
    if (start.length + step.length === 0) return { kind: "while", condition, body };
    return {
      kind: "for",
      start: start.map(unremarked),
      condition,
      step: step.map(unremarked),
      body,
    };
  }

  private steps(node: ts.Expression): Action[] {
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.CommaToken) {
      return [...this.steps(node.left), ...this.steps(node.right)];
    }
    return [readAction(this.context, node)];
  }

  private forEach(node: ts.ForOfStatement): Action {
    const list = readExpression(this.context, node.expression);
    if (list.type.kind !== "list") reject(node.expression, "loop over a list");
    const { initializer } = node;
    const [variable] = ts.isVariableDeclarationList(initializer) ? initializer.declarations : [];
    if (!variable || !ts.isIdentifier(variable.name) || !(initializer.flags & ts.NodeFlags.Const)) {
      reject(initializer, "write `for (const item of items)`, and read its fields in the body");
    }
    const local = this.declare(variable, variable.name.text, list.type.item);
    return { kind: "forEach", local, list, body: this.block(node.statement) };
  }

  private variables(list: ts.VariableDeclarationList): Action[] {
    return list.declarations.flatMap((node) => {
      const { name } = node;
      const named = ts.isIdentifier(name) ? [node] : [...name.elements];
      try {
        if (!(list.flags & ts.NodeFlags.BlockScoped)) reject(node, "write `const` or `let`");
        if (ts.isArrayBindingPattern(name)) reject(node, "read each item by its index");
        return ts.isIdentifier(name) ? [this.variable(node, name.text)] : this.fields(node, name);
      } catch (error) {
        for (const each of named) this.context.abandoned.add(each);
        throw error;
      }
    });
  }

  private variable(node: ts.VariableDeclaration, name: string): Action {
    const { context } = this;
    const { initializer } = node;
    if (node.type) {
      const type = readType(context, node.type);
      let value = initializer && readAs(context, initializer, type);
      if (type.kind === "optional" || type.kind === "value") value ??= { kind: "absent", type };
      return { kind: "declare", local: this.declare(node, name, type), value };
    }
    const value = initializer && readExpression(context, initializer);
    if (!value || value.kind === "absent") reject(node, `declare the type of \`${name}\``);
    return { kind: "declare", local: this.declare(node, name, value.type), value };
  }

  private fields(node: ts.VariableDeclaration, pattern: ts.ObjectBindingPattern): Action[] {
    const { context } = this;
    let object = readExpression(context, node.initializer ?? reject(node, ""));
    const actions: Action[] = [];
    if (!isPlainPath(object)) {
      const local = this.declare(node, this.freshName(object.type), object.type);
      actions.push({ kind: "declare", local, value: object });
      object = { kind: "local", local, type: local.type };
    }
    for (const element of pattern.elements) {
      const { name, propertyName = name } = element;
      const isPlain = !element.dotDotDotToken && !element.initializer;
      if (!isPlain || !ts.isIdentifier(name) || !ts.isIdentifier(propertyName)) {
        reject(element, "take plain fields, as in `const { a, b } = object`");
      }
      const value = narrow(context, memberOf(object, propertyName), name);
      actions.push({ kind: "declare", local: this.declare(element, name.text, value.type), value });
    }
    return actions;
  }

  private freshName(type: Type): string {
    const stem = `the${"declaration" in type ? type.declaration.name : "List"}`;
    let name = stem;
    for (let count = 2; this.sees(name); count++) name = `${stem}${count}`;
    return name;
  }

  private sees(name: string): boolean {
    return this.scopes.some(({ own }) => own.some((local) => local.name === name));
  }

  private declare(node: ts.Node, name: string, type: Type): Local {
    if (this.sees(name)) this.context.note(node, `rename \`${name}\`, which hides another`);
    const scope = this.scopes[this.scopes.length - 1];
    // C# forbids an earlier block to have used the name, which no reader would call hiding.
    for (const earlier of scope.inner) {
      if (earlier.name === name) earlier.name = `inner${name[0].toUpperCase()}${name.slice(1)}`;
    }
    const local = newLocal(name, type);
    scope.own.push(local);
    this.context.locals.set(node, local);
    return local;
  }
}

/** Whether reading it again for each field costs next to nothing. */
function isPlainPath(value: Expression): boolean {
  if (value.kind === "convert") return isPlainPath(value.operand);
  if (value.kind === "field") return isPlainPath(value.object);
  if (value.kind === "item") return isPlainPath(value.list) && isPlainPath(value.index);
  return ["local", "this", "constant", "number"].includes(value.kind);
}
