/** The front end, which is also the subset's checker: it builds the model, or lists every fault. */
import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import type { Declaration, Module, Program } from "../model.ts";
import { pascalCase } from "../print/names.ts";
import { Context, type Fault } from "./context.ts";
import { DeclarationReader } from "./declarations.ts";
import { evaluateConstants } from "./evaluate.ts";
import { openingComment } from "./remarks.ts";
import { review } from "./review.ts";

export const KERNEL: string = fileURLToPath(new URL("../../src/kernel", import.meta.url));

const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  strict: true,
  noImplicitReturns: true,
  noEmit: true,
};

export class SubsetError extends Error {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    const lines = faults.map(({ file, line, advice }) => `${file}:${line}: ${advice}`);
    super([...new Set(lines)].join("\n"));
    this.name = "SubsetError";
    this.faults = faults;
  }
}

/**
 * The model of every module under a folder, and of whatever they import from the kernel.
 *
 * @throws {SubsetError} If any is outside the subset.
 */
export function readProgram(folder: string = KERNEL): Program {
  const always = [...sourcesUnder(join(KERNEL, "prelude")), join(KERNEL, "core/refusal.ts")];
  const compiled = ts.createProgram([...always, ...sourcesUnder(folder)], COMPILER_OPTIONS);
  const context = new Context(compiled.getTypeChecker());
  const reader = new DeclarationReader(context);
  const modules: Module[] = [];
  for (const source of inDependencyOrder(compiled, context)) {
    const root = isWithin(KERNEL, source.fileName) ? KERNEL : folder;
    const path = relative(root, source.fileName).replaceAll(sep, "/").replace(/\.ts$/, "");
    if (path.startsWith("..")) context.noteAt(source, 0, "the kernel imports nothing from outside");
    for (const { start, messageText } of compiled.getSemanticDiagnostics(source)) {
      context.noteAt(source, start ?? 0, ts.flattenDiagnosticMessageText(messageText, " "));
    }
    modules.push({
      path,
      comment: openingComment(source),
      declarations: reader.outline(source, path),
    });
  }
  reader.finish();
  const program: Program = {
    modules: modules.filter(
      ({ path, declarations }) => !path.startsWith("prelude/") && declarations.length > 0,
    ),
    prelude: [...context.declarations.values()].filter(({ isPrelude }) => isPrelude),
  };
  nameUniquely(context);
  review(context, program, reader.sources);
  if (context.faults.length === 0) evaluateConstants(context, compiled);
  if (context.faults.length === 0) return program;
  const byPlace = (a: Fault, b: Fault): number =>
    a.file.localeCompare(b.file, "en") || a.line - b.line;
  throw new SubsetError(context.faults.sort(byPlace));
}

function sourcesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => resolve(folder, file))
    .sort();
}

function isWithin(folder: string, file: string): boolean {
  return !relative(folder, file).startsWith("..");
}

function inDependencyOrder(compiled: ts.Program, context: Context): ts.SourceFile[] {
  const seen = new Set<ts.SourceFile>();
  const ordered: ts.SourceFile[] = [];
  const visit = (source: ts.SourceFile | undefined): void => {
    if (source === undefined || seen.has(source)) return;
    seen.add(source);
    for (const node of source.statements.filter(ts.isImportDeclaration)) {
      const bindings = node.importClause?.namedBindings;
      const isPlain = bindings && ts.isNamedImports(bindings);
      if (!isPlain || bindings.elements.some(({ propertyName }) => propertyName)) {
        context.note(node, "import each thing by its own name");
      }
      const { text } = node.moduleSpecifier as ts.StringLiteral;
      visit(compiled.getSourceFile(resolve(dirname(source.fileName), text)));
    }
    ordered.push(source);
  };
  for (const file of compiled.getRootFileNames()) visit(compiled.getSourceFile(file));
  return ordered;
}

/** Some languages hold the whole kernel in one file. */
function nameUniquely(context: Context): void {
  const all = [...context.declarations];
  const taken = new Set(all.map(([, { name }]) => name));
  for (const [node, declaration] of all) {
    const namesakes = all.filter(
      ([, other]) => other !== declaration && other.name === declaration.name,
    );
    const rival = namesakes.find(([, other]) => other.isExported)?.[1];
    if (declaration.isExported && rival) {
      context.note(node, `rename \`${declaration.name}\`, which ${rival.module} exports too`);
    } else if (!declaration.isExported && namesakes.length > 0) {
      const byFile = qualified(declaration, basename(declaration.module));
      declaration.uniqueName = taken.has(byFile)
        ? qualified(declaration, declaration.module)
        : byFile;
      taken.add(declaration.uniqueName);
    }
  }
}

function qualified({ kind, name }: Declaration, qualifier: string): string {
  if (kind === "constant") return `${qualifier.replace(/\W/g, "_").toUpperCase()}_${name}`;
  const joined = pascalCase(qualifier) + pascalCase(name);
  return kind === "function" ? joined[0].toLowerCase() + joined.slice(1) : joined;
}
