// A change to a snapshot here may only add, unless CHANGELOG.md has the step.
import ts from "typescript";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";

const ENTRIES = ["index", "board", "map", "spire", "formats", "elements"];
const COMMANDS = [
  "board",
  "map",
  "spire",
  "survey",
  "upgrade",
  "solve",
  "check",
  "rate",
  "convert",
  "pack",
  "playground",
  "runtime",
];

test("the library's exports and their types are those of the snapshot", async () => {
  const paths = ENTRIES.map((entry) =>
    entry === "elements" ? "dist/elements/index.d.ts" : `dist/esm/${entry}.d.ts`,
  );
  const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const declarations = new Map();
  /** With the types that it names, which need not be exported. */
  function declare(symbol) {
    const isAlias = symbol.flags & ts.SymbolFlags.Alias;
    const [node] = (isAlias ? checker.getAliasedSymbol(symbol) : symbol).declarations ?? [];
    const isOurs = /dist\/(esm|elements)\//.test(node?.getSourceFile().fileName);
    if (!isOurs || ts.isTypeParameterDeclaration(node) || declarations.has(node)) return;
    const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
    declarations.set(node, `${node.name.text}\t${text.replace(/^ *private .*\n/gm, "")}`);
    const visit = (part) => {
      const name = part.typeName ?? (ts.isExpressionWithTypeArguments(part) && part.expression);
      if (name) declare(checker.getSymbolAtLocation(name));
      ts.forEachChild(part, visit);
    };
    visit(node);
  }
  const lists = paths.map((path, at) => {
    const exports = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(path)),
    );
    exports.forEach(declare);
    return `${ENTRIES[at]}: ${exports
      .map(({ name }) => name)
      .sort()
      .join(" ")}`;
  });
  expect(lists[0]).toContain("generatePack");
  const sorted = [...new Set(declarations.values())].sort().map((text) => text.split("\t")[1]);
  await expect(`${[...lists, ...sorted].join("\n\n")}\n`).toMatchFileSnapshot(
    "../fixtures/api.txt",
  );
});

test("the command's flags are those of the snapshot", async () => {
  const lines = COMMANDS.map((name) => {
    const flags = pathloom([name, "--help"]).stdout.match(/^ {2}(-\w, )?--[\w-]+/gm);
    return `${name}: ${flags
      .map((flag) => flag.trim().replace(", ", "/"))
      .sort()
      .join(" ")}\n`;
  });
  await expect(lines.join("")).toMatchFileSnapshot("../fixtures/flags.txt");
});
