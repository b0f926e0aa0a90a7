// A build plugin. A kernel constant is plain data, but a game's bundler cannot tell that of the calls
// that make it, and would keep every table of options whether or not the game uses it.
import ts from "typescript";

/** Where each call within a node begins. */
function callStarts(node: ts.Node, file: ts.SourceFile): number[] {
  const starts = ts.isCallExpression(node) ? [node.getStart(file)] : [];
  node.forEachChild((child) => {
    starts.push(...callStarts(child, file));
  });
  return starts;
}

function markPure(code: string, path: string): string {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
  const constants = file.statements.filter(ts.isVariableStatement);
  const starts = constants.flatMap((statement) => callStarts(statement, file));
  return starts.reduceRight(
    (marked, at) => `${marked.slice(0, at)}/* @__PURE__ */ ${marked.slice(at)}`,
    code,
  );
}

export const pureConstants = {
  name: "pure-constants",
  transform(code: string, path: string): string | undefined {
    const isInSubset = /[\\/]src[\\/]kernel[\\/](?!prelude)/.test(path) && !path.endsWith(".d.ts");
    return isInSubset ? markPure(code, path) : undefined;
  },
};
