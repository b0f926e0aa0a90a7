// A build plugin, which writes the prelude's one-line functions out where they are called. An engine
// learns the types at each place in the code, so one function that serves every caller is slow.
// So is `setEntry`, which becomes a plain assignment wherever its name is fixed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const PRELUDE = "src/kernel/prelude";
const SUBSET = /(^|[\\/])src[\\/]kernel[\\/](?!prelude)/;
const GLOBALS = ["Array", "Math", "Number", "Object"];

/** A function that only returns `result`. */
interface Formula {
  parameters: string[];
  result: ts.Expression;
}

const parse = (code: string, path: string): ts.SourceFile =>
  ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);

function isVariable(node: ts.Node): node is ts.Identifier {
  const { parent } = node;
  return ts.isIdentifier(node) && !(ts.isPropertyAccessExpression(parent) && parent.name === node);
}

/** The variables that an expression reads, in order, with "?" where it may skip the rest. */
function readsOf(node: ts.Node): string[] {
  if (ts.isTypeNode(node)) return [];
  if (isVariable(node)) return GLOBALS.includes(node.text) ? [] : [node.text];
  if (["?", "&&", "||", "??", "=>"].includes(ts.tokenToString(node.kind) ?? "")) return ["?"];
  return node.getChildren().flatMap(readsOf);
}

/** Those that read each parameter once and in order, so that arguments run just as in a call. */
function findFormulas(): Map<string, Formula> {
  const formulas = new Map<string, Formula>();
  for (const file of readdirSync(PRELUDE)) {
    const { statements } = parse(readFileSync(join(PRELUDE, file), "utf8"), file);
    for (const declaration of statements.filter(ts.isFunctionDeclaration)) {
      const [first] = declaration.body.statements;
      if (!ts.isReturnStatement(first)) continue;
      const parameters = declaration.parameters.map(({ name }) => name.getText());
      if (readsOf(first.expression).join() !== parameters.join()) continue;
      formulas.set(declaration.name.text, { parameters, result: first.expression });
    }
  }
  return formulas;
}

/** The text of `node`, with other text for each part that `replace` has some for. */
function print(node: ts.Node, replace: (part: ts.Node) => string | undefined): string {
  const replaced = replace(node);
  if (replaced !== undefined) return replaced;
  const code = node.getSourceFile().text;
  let text = "";
  let done = node.getStart();
  ts.forEachChild(node, (child) => {
    text += code.slice(done, child.getStart()) + print(child, replace);
    done = child.end;
  });
  return text + code.slice(done, node.end);
}

function preludeImports(file: ts.SourceFile): string[] {
  return file.statements
    .filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) => moduleSpecifier.getText().includes("/prelude/"))
    .flatMap(({ importClause }) => (importClause.namedBindings as ts.NamedImports).elements)
    .map(({ name }) => name.text);
}

let formulas: Map<string, Formula> | undefined;

function inlineCalls(file: ts.SourceFile): string {
  formulas ??= findFormulas();
  const imported = preludeImports(file);
  const inline = (node: ts.Node): string | undefined => {
    if (!ts.isCallExpression(node) || !imported.includes(node.expression.getText()))
      return undefined;
    const callee = node.expression.getText();
    const args = node.arguments.map((argument) => `(${print(argument, inline)})`);
    const name = node.arguments[1];
    if (callee === "setEntry" && ts.isStringLiteral(name) && name.text !== "__proto__") {
      return `${args[0]}[${args[1]}] = ${args[2]}`;
    }
    const formula = formulas.get(callee);
    if (formula === undefined) return undefined;
    const argumentFor = (part: ts.Node): string | undefined =>
      isVariable(part) ? args[formula.parameters.indexOf(part.text)] : undefined;
    return `(${print(formula.result, argumentFor)})`;
  };
  return print(file, inline);
}

export const inlinePrelude = {
  name: "inline-prelude",
  transform(code: string, path: string): string | undefined {
    return SUBSET.test(path) && !path.endsWith(".d.ts")
      ? inlineCalls(parse(code, path))
      : undefined;
  },
};
