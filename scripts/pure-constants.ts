// A build plugin. A kernel constant is plain data, but a game's bundler cannot tell that of the calls
// that make it, and would keep every table of options whether or not the game uses it.
import ts from "typescript";

function hasCall(node: ts.Node): boolean {
  return ts.isCallExpression(node) || ts.forEachChild(node, hasCall) === true;
}

function markPure(code: string, path: string): string {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
  const values = file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .flatMap(({ initializer }) => (initializer && hasCall(initializer) ? [initializer] : []));
  return values.reduceRight((marked, value) => {
    const [start, end] = [value.getStart(file), value.end];
    const pure = `/* @__PURE__ */ (() => (${code.slice(start, end)}))()`;
    return marked.slice(0, start) + pure + marked.slice(end);
  }, code);
}

export const pureConstants = {
  name: "pure-constants",
  transform(code: string, path: string): string | undefined {
    const isInSubset = /[\\/]src[\\/]kernel[\\/](?!prelude)/.test(path) && !path.endsWith(".d.ts");
    return isInSubset ? markPure(code, path) : undefined;
  },
};
