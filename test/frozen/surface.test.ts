// A change to a snapshot here may only add: see docs/compatibility.md.
import ts from "typescript";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";

const ENTRIES = ["index", "board", "map", "spire", "formats"];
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
  const paths = ENTRIES.map((entry) => `dist/esm/${entry}.d.ts`);
  const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const declarations = new Map();
  const lists = paths.map((path, at) => {
    const exports = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(path)),
    );
    for (const symbol of exports) {
      const [node] = checker.getAliasedSymbol(symbol).declarations;
      const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
      declarations.set(symbol.name, text.replace(/^ *private .*\n/gm, ""));
    }
    return `${ENTRIES[at]}: ${exports
      .map(({ name }) => name)
      .sort()
      .join(" ")}`;
  });
  expect(lists[0]).toContain("generatePack");
  const sorted = [...declarations.keys()].sort().map((name) => declarations.get(name));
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
