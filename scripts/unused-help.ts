// A build plugin. The library shows help only for the options that `OPTIONS` lists. That of the others
// is for the JSON Schemas and C#, which are made from the source, so a game's bundle can do without it.
import ts from "typescript";
import { OPTIONS } from "../src/formats/option-table.ts";

const ENTRY_MAKERS = ["required", "optional", "defaulted"];
const SHOWN = new Set(
  Object.values(OPTIONS).flatMap((table) => table.map(({ description }) => description)),
);

function findUnused(node: ts.Node, found: ts.StringLiteral[]): ts.StringLiteral[] {
  ts.forEachChild(node, (child) => void findUnused(child, found));
  if (!ts.isCallExpression(node) || !ENTRY_MAKERS.includes(node.expression.getText())) return found;
  const help = node.arguments[node.arguments.length - 1];
  if (ts.isStringLiteral(help) && !SHOWN.has(help.text)) found.push(help);
  return found;
}

export const unusedHelp = {
  name: "unused-help",
  transform(code: string, path: string): string | undefined {
    if (!/[\\/]src[\\/]kernel[\\/]/.test(path) || path.endsWith(".d.ts")) return undefined;
    return findUnused(
      ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true),
      [],
    ).reduceRight(
      (rest, help) => `${rest.slice(0, help.getStart())}""${rest.slice(help.end)}`,
      code,
    );
  },
};
