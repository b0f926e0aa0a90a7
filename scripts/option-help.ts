// A build plugin, which keeps the help of options out of a game's bundle. The library shows help only
// in `OPTIONS`, so the kernel keeps a number for each such text and nothing of the others. Those are
// for the JSON Schemas and C#, which are made from the source.
import ts from "typescript";
import { OPTIONS } from "../src/formats/option-table.ts";

const ENTRY_MAKERS = ["required", "optional", "defaulted"];
const SHOWN = [
  ...new Set(
    Object.values(OPTIONS).flatMap((table) => table.map(({ description }) => description)),
  ),
];
const READER = /[\\/]src[\\/]formats[\\/]option-table\.ts$/;

function findHelp(node: ts.Node, found: ts.StringLiteral[]): ts.StringLiteral[] {
  ts.forEachChild(node, (child) => void findHelp(child, found));
  if (!ts.isCallExpression(node)) return found;
  const last = node.arguments.at(-1);
  if (last === undefined || !ts.isStringLiteral(last)) return found;
  if (SHOWN.includes(last.text) || ENTRY_MAKERS.includes(node.expression.getText()))
    found.push(last);
  return found;
}

function withoutHelp(code: string, path: string): string {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);
  return findHelp(file, []).reduceRight((rest, help) => {
    const stand = SHOWN.includes(help.text) ? SHOWN.indexOf(help.text) : '""';
    return `${rest.slice(0, help.getStart())}${stand}${rest.slice(help.end)}`;
  }, code);
}

/** Help that the kernel puts together from parts is still text. */
function withHelp(code: string): string {
  const reading = code.replace("description: help", "description: HELP[help] ?? help");
  if (reading === code) throw new Error("option-table.ts must read help as `description: help`");
  return `const HELP = ${JSON.stringify(SHOWN)};\n${reading}`;
}

export const optionHelp = {
  name: "option-help",
  transform(code: string, path: string): string | undefined {
    if (READER.test(path)) return withHelp(code);
    const isInKernel = /[\\/]src[\\/]kernel[\\/]/.test(path) && !path.endsWith(".d.ts");
    return isInKernel ? withoutHelp(code, path) : undefined;
  },
};
