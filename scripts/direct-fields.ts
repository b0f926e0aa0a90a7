// A build plugin. An engine learns the shapes of objects at each place where a field is read, so one
// function that reads the fields of all of them is slow. This writes such calls out where they stand.
import ts from "typescript";

/** The text of `node`, with each `fieldOf`, and each `setEntry` under a fixed name, written out. */
function rewrite(node: ts.Node): string {
  if (ts.isCallExpression(node)) {
    const callee = node.expression.getText();
    const [object, name, item] = node.arguments;
    if (callee === "fieldOf") return `(${rewrite(object)})[${rewrite(name)}]`;
    if (callee === "setEntry" && ts.isStringLiteral(name) && name.text !== "__proto__") {
      return `(${rewrite(object)})[${rewrite(name)}] = ${rewrite(item)}`;
    }
  }
  const code = node.getSourceFile().text;
  let text = "";
  let done = node.getStart();
  ts.forEachChild(node, (child) => {
    text += code.slice(done, child.getStart()) + rewrite(child);
    done = child.end;
  });
  return text + code.slice(done, node.end);
}

export const directFields = {
  name: "direct-fields",
  transform(code: string, path: string): string | undefined {
    if (!/[\\/]src[\\/]kernel[\\/]/.test(path) || path.endsWith(".d.ts")) return undefined;
    return rewrite(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true));
  },
};
