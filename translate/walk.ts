/** Ways through the model. */
import type {
  Action,
  Declaration,
  Expression,
  Local,
  Program,
  Routine,
  Statement,
} from "./model.ts";

export function declarationsOf(program: Program): Declaration[] {
  return program.modules.flatMap((module) => module.declarations);
}

/** A function itself, or the constructor and methods of a class. */
export function routinesOf(declaration: Declaration): Routine[] {
  if (declaration.kind === "function") return [declaration];
  return declaration.kind === "class" ? [declaration.construct, ...declaration.methods] : [];
}

/** The blocks directly within a statement. */
export function blocksOf(statement: Action): Statement[][] {
  if (statement.kind === "if") return [statement.body, statement.otherwise];
  if (statement.kind === "for") return [statement.start, statement.body, statement.step];
  return "body" in statement ? [statement.body] : [];
}

/** Every statement of a block, however deep. */
export function statementsIn(block: readonly Statement[]): Statement[] {
  return block.flatMap((each) => [each, ...statementsIn(blocksOf(each).flat())]);
}

/** The expressions directly within a statement or expression, in the order that they run. */
export function operandsOf(node: Action | Expression): Expression[] {
  switch (node.kind) {
    case "declare":
    case "return":
      return present(node.value);
    case "assign":
      return [node.target, node.value];
    case "evaluate":
      return [node.call];
    case "push":
    case "fill":
    case "indexOf":
      return [node.list, node.item];
    case "pop":
    case "reverse":
    case "forEach":
    case "length":
      return [node.list];
    case "shorten":
      return [node.list, node.length];
    case "if":
    case "while":
    case "doWhile":
    case "for":
      return [node.condition];
    case "count":
      return [node.from, node.bound];
    case "template":
      return node.parts;
    case "list":
      return node.items;
    case "record":
      return node.fields.map(({ value }) => value);
    case "dictionary":
      return node.entries.map(({ value }) => value);
    case "field":
      return [node.object];
    case "item":
      return [node.list, node.index];
    case "slice":
      return present(node.list, node.from, node.to);
    case "concat":
      return [node.list, node.other];
    case "method":
      return [node.object, ...node.args];
    case "call":
    case "new":
    case "math":
      return node.args;
    case "binary":
      return [node.left, node.right];
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "coalesce":
      return [node.value, node.fallback];
    default:
      return "operand" in node ? [node.operand] : [];
  }
}

function present(...parts: (Expression | undefined)[]): Expression[] {
  return parts.filter((part) => part !== undefined);
}

/** An expression and all within it. */
export function partsOf(expression: Expression): Expression[] {
  return gathered([expression], []);
}

function gathered(expressions: readonly Expression[], found: Expression[]): Expression[] {
  for (const each of expressions) {
    found.push(each);
    gathered(operandsOf(each), found);
  }
  return found;
}

/** Every expression of a block, however deep. */
export function expressionsIn(block: readonly Statement[]): Expression[] {
  return gathered(statementsIn(block).flatMap(operandsOf), []);
}

/** Every expression of a constant, a function or a class. */
export function expressionsOf(declaration: Declaration): Expression[] {
  if (declaration.kind === "constant") return partsOf(declaration.value);
  return routinesOf(declaration).flatMap(({ body }) => expressionsIn(body));
}

/** Whether a loop's body has a `break` or `continue` of that very loop. */
export function hasJump(body: readonly Statement[], kind: "break" | "continue"): boolean {
  return body.some(
    (each) => each.kind === kind || (each.kind === "if" && hasJump(blocksOf(each).flat(), kind)),
  );
}

/** Whether every way through a block ends with one of these jumps. */
export function endsWith(block: readonly Statement[], jumps: Statement["kind"][]): boolean {
  const last = block.at(-1);
  if (last?.kind === "if") return endsWith(last.body, jumps) && endsWith(last.otherwise, jumps);
  return last !== undefined && jumps.includes(last.kind);
}

/** The value within any conversions. */
export function unconverted(expression: Expression): Expression {
  return expression.kind === "convert" ? unconverted(expression.operand) : expression;
}

/** The variables that a block declares, however deep. */
export function declaredIn(block: readonly Statement[]): Local[] {
  return statementsIn(block).flatMap((each) => ("local" in each ? [each.local] : []));
}

/** Sets `isRead` on each variable that a body reads. */
export function markReads(body: Statement[]): void {
  const written = new Set<Expression>();
  for (const each of statementsIn(body)) {
    if (each.kind === "assign" && each.operator === "=") written.add(each.target);
  }
  for (const each of expressionsIn(body)) {
    if (each.kind === "local" && !written.has(each)) each.local.isRead = true;
  }
}

/** Whether a counter is used for nothing but to index lists. */
export function onlyIndexes(counter: Local, body: Statement[]): boolean {
  const isCounter = (value: Expression): boolean =>
    value.kind === "local" && value.local === counter;
  const all = expressionsIn(body);
  const indexes = all.filter((each) => each.kind === "item" && isCounter(each.index));
  return indexes.length === all.filter(isCounter).length;
}
