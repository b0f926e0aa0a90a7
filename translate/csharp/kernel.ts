/** Prints a program: a file for each module, whose functions and constants are in a static class. */
import type {
  ClassDeclaration,
  ConstantDeclaration,
  Declaration,
  Expression,
  Field,
  InterfaceDeclaration,
  Module,
  Program,
  RecordDeclaration,
  Routine,
} from "../model.ts";
import { pascalCase } from "../print/names.ts";
import { declarationsOf, declaredIn, operandsOf, statementsIn } from "../walk.ts";
import { ExpressionPrinter, type Scope } from "./expressions.ts";
import { isStruct, localName, type Names } from "./names.ts";
import { printFieldAccess, printReader, recordsWithin, recordUsesOf } from "./records.ts";
import { inNamespace, respelled, Source } from "./source.ts";
import { StatementPrinter } from "./statements.ts";
import { INDENT } from "./wrap.ts";

export const KERNEL_NAMESPACE = "Pathloom.Kernel";

/** Mono inlines only the tiniest methods unless asked. This many parts of expressions is small. */
const MOST_INLINED_PARTS = 24;

interface Kernel {
  names: Names;
  /** The records that are ever used as values. */
  shown: ReadonlySet<RecordDeclaration>;
  filled: ReadonlySet<Field>;
  /** The names that a comment may quote and C# respells. */
  renamed: ReadonlySet<string>;
}

/** The text of each file, by its path within the kernel's folder. */
export function printKernel(program: Program, names: Names): Record<string, string> {
  const { shown, read, filled } = recordUsesOf(program);
  const kernel: Kernel = {
    names,
    filled,
    shown: recordsWithin([...shown, ...read]),
    renamed: new Set(
      declarationsOf(program)
        .map(({ name }) => name)
        .filter((name) => /[A-Z]/.test(name)),
    ),
  };
  const files: Record<string, string> = {};
  for (const module of program.modules) {
    if (module.declarations.length === 0) continue;
    let path = module.path.split("/").map(pascalCase).join("/");
    // `lay-out` and `layout` would be one file to the compiler, and to Windows.
    const isTaken = (file: string): boolean => file.toLowerCase() === `${path.toLowerCase()}.cs`;
    if (Object.keys(files).some(isTaken)) path += "Module";
    files[`${path}.cs`] = new ModulePrinter(kernel, module).print();
  }
  files["Readers.cs"] = inNamespace(KERNEL_NAMESPACE, ["static Prelude"], (source) => {
    source.summary(["Takes checked values back as the records that their schemas describe."]);
    source.block("internal static class Readers", () => {
      for (const record of recordsWithin(read)) {
        source.blank();
        printReader(source, names, record);
      }
    });
  });
  return files;
}

class ModulePrinter {
  private readonly kernel: Kernel;
  private readonly names: Names;
  private readonly module: Module;
  private readonly source = new Source(INDENT.length);
  private readonly imports = new Set(["Prelude"]);
  private inlines = false;

  constructor(kernel: Kernel, module: Module) {
    this.kernel = kernel;
    this.names = kernel.names;
    this.module = module;
  }

  print(): string {
    const { source, module } = this;
    const types = module.declarations.filter(
      ({ kind }) => kind !== "function" && kind !== "constant",
    );
    const statics = module.declarations.filter((each) => !types.includes(each));
    const inOrder = (declarations: readonly Declaration[]): void => {
      for (const each of declarations) this.declaration(each);
    };
    inOrder(types);
    if (statics.length > 0) {
      source.blank();
      source.block(`internal static class ${this.names.of(module.path)}`, () => inOrder(statics));
    }
    if (!types.some(({ kind }) => kind === "class"))
      this.imports.delete(this.names.of(module.path));

    const usings = [...this.imports].sort().map((name) => `static ${name}`);
    if (this.inlines) usings.unshift("System.Runtime.CompilerServices");
    const opening = module.comment.map((line) => `${`// ${line}`.trimEnd()}\n`).join("");
    const body = inNamespace(KERNEL_NAMESPACE, usings, (file) => file.add(source.text().trimEnd()));
    return opening === "" ? body : `${opening}\n${body}`;
  }

  private declaration(declaration: Declaration): void {
    const { source } = this;
    if (declaration.kind !== "constant" || declaration.followsBlankLine) source.blank();
    this.summary(declaration.comment);
    if (declaration.kind === "constant") this.constant(declaration);
    else if (declaration.kind === "record") this.record(declaration);
    else if (declaration.kind === "interface") this.interface(declaration);
    else if (declaration.kind === "class") this.class(declaration);
    else {
      const access = declaration.isExported ? "public" : "internal";
      this.routine(
        `${access} static ${this.names.type(declaration.result)} ${this.names.of(declaration)}`,
        declaration,
      );
    }
  }

  private summary(comment: readonly string[]): void {
    const isMethod = (name: string): boolean =>
      this.module.declarations.some(
        (each) => "methods" in each && each.methods.some((method) => method.name === name),
      );
    this.source.summary(
      respelled(comment, (name) => this.kernel.renamed.has(name) || isMethod(name)),
    );
  }

  private scope(members: readonly string[] = [], locals: readonly string[] = []): Scope {
    return {
      names: this.names,
      imports: this.imports,
      members: new Set(members),
      locals: new Set(locals),
    };
  }

  private constant(constant: ConstantDeclaration): void {
    const { type, value, evaluated } = constant;
    const isPlain = isStruct(type) || type.kind === "string";
    const text = new ExpressionPrinter(this.scope()).text(
      isPlain && !isFolded(value) ? evaluated : value,
    );
    const modifiers = `${constant.isExported ? "public" : "internal"} ${isPlain ? "const" : "static readonly"}`;
    this.source.code(`${modifiers} ${this.names.type(type)} ${this.names.of(constant)} = ${text};`);
  }

  private record(record: RecordDeclaration): void {
    const { source, names } = this;
    const isShown = this.kernel.shown.has(record);
    source.block(`internal sealed class ${names.of(record)}${isShown ? " : Fields" : ""}`, () => {
      for (const field of record.fields) {
        this.summary(field.comment);
        // The compiler warns of a field that nothing assigns, as an optional one may be.
        const first = this.kernel.filled.has(field) ? "" : " = default";
        source.add(`public ${names.type(field.type)} ${names.member(field)}${first};`);
      }
      if (isShown) printFieldAccess(source, names, record);
    });
  }

  private interface(declaration: InterfaceDeclaration): void {
    const { source, names } = this;
    source.block(`internal interface ${names.of(declaration)}`, () => {
      for (const method of declaration.methods) {
        source.blank();
        this.summary(method.comment);
        source.code(
          `${names.type(method.result)} ${names.member(method)}(${this.parameters(method)});`,
        );
      }
    });
  }

  private class(declaration: ClassDeclaration): void {
    const { source, names } = this;
    const { fields, construct, methods, interfaces } = declaration;
    const members = [...fields, ...methods].map((member) => names.member(member));
    const bases =
      interfaces.length > 0 ? ` : ${interfaces.map((each) => names.of(each)).join(", ")}` : "";
    source.block(`internal sealed class ${names.of(declaration)}${bases}`, () => {
      for (const field of fields) {
        if (field.followsBlankLine) source.blank();
        this.summary(field.comment);
        const modifiers = `${field.isPrivate ? "private" : "public"}${field.isReadonly ? " readonly" : ""}`;
        source.add(`${modifiers} ${names.type(field.type)} ${names.member(field)};`);
      }
      if (construct.body.length > 0 || construct.parameters.length > 0) {
        source.blank();
        this.summary(construct.comment);
        this.routine(`public ${names.of(declaration)}`, construct, members);
      }
      for (const method of methods) {
        source.blank();
        this.summary(method.comment);
        const access = method.isPrivate ? "private" : "public";
        this.routine(
          `${access} ${names.type(method.result)} ${names.member(method)}`,
          method,
          members,
        );
      }
    });
  }

  private parameters({ parameters }: Routine): string {
    return parameters.map((each) => `${this.names.type(each.type)} ${localName(each)}`).join(", ");
  }

  private routine(head: string, routine: Routine, members: readonly string[] = []): void {
    const locals = [...routine.parameters, ...declaredIn(routine.body)];
    const scope = this.scope(members, locals.map(localName));
    if (isWorthInlining(routine)) {
      this.inlines = true;
      this.source.add("[MethodImpl(MethodImplOptions.AggressiveInlining)]");
    }
    new StatementPrinter(this.source, scope).block(
      `${head}(${this.parameters(routine)})`,
      routine.body,
    );
  }
}

/** Whether C# can work the value out as it compiles. */
function isFolded(value: Expression): boolean {
  const kinds = ["number", "boolean", "string", "constant", "negate", "not", "binary", "convert"];
  return kinds.includes(value.kind) && operandsOf(value).every(isFolded);
}

/** Whether it is a little arithmetic with no loop, whose call would cost more than its work. */
function isWorthInlining({ parameters, result, body }: Routine): boolean {
  const statements = statementsIn(body);
  const sizeOf = (part: Expression): number =>
    operandsOf(part).reduce((sum, each) => sum + sizeOf(each), 1);
  const size = statements.flatMap(operandsOf).reduce((sum, each) => sum + sizeOf(each), 0);
  return (
    isStruct(result) &&
    parameters.every(({ type }) => isStruct(type)) &&
    statements.every((each) => each.kind === "if" || !("body" in each)) &&
    size > 4 &&
    size <= MOST_INLINED_PARTS
  );
}
