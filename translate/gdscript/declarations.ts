/** Prints a module's constants, functions and classes. */
import type {
  ClassDeclaration,
  ConstantDeclaration,
  Declaration,
  FunctionDeclaration,
  Module,
} from "../model.ts";
import { isBuiltOnLoading } from "./dialect.ts";
import { Expressions, type Setting } from "./expressions.ts";
import { indent } from "./literals.ts";
import { memberName, Scope } from "./names.ts";
import { commentLines, hint, printRoutine } from "./statements.ts";

/** What stands at the top of a script: a constant, a class, or the class of a module's functions. */
export interface Unit {
  name: string;
  module: string;
  /** The comment that opens its module. */
  heading: string;
  code: string;
  /** Of a constant: its type hint, which may be empty. */
  type?: string;
  /** Whether a standard map does without it. */
  isSeldom?: boolean;
}

/** Not as `##`, which would put the kernel in the editor's help. */
function commented({ comment }: { comment: string[] }, code: string): string {
  return [...commentLines(comment, "#"), code].join("\n");
}

/** Records and interfaces are only types, and leave nothing. */
export function printDeclaration(
  declaration: Declaration,
  module: Module,
  setting: Setting,
): string | undefined {
  if (declaration.kind === "constant") return printConstant(declaration, setting);
  if (declaration.kind === "function") return printFunction(declaration, module, setting);
  return declaration.kind === "class" ? printClass(declaration, setting) : undefined;
}

/** The units of those of a module's declarations that were printed. */
export function unitsOf(
  module: Module,
  printed: ReadonlyMap<Declaration, string>,
  setting: Setting,
): Unit[] {
  const { names, dialect } = setting;
  const heading = [`# --- ${module.path} ---`, ...commentLines(module.comment, "#")].join("\n");
  const unit = (name: string, code = ""): Unit => ({ name, module: module.path, heading, code });
  const own = module.declarations.filter((each) => printed.get(each));
  const variables = own.filter((each) => isBuiltOnLoading(each, dialect));
  const held = [...variables, ...own.filter(({ kind }) => kind === "function")];
  const holders = [...new Set(held.map((each) => names.holderOf(each)))].map((holder) => {
    const members = held.filter((each) => names.holderOf(each) === holder);
    const code = indent(members.map((each) => printed.get(each)).join("\n\n"));
    return { ...unit(holder, `class ${holder}:\n${code}`), isSeldom: names.isSeldom(members[0]) };
  });
  return [
    ...own.flatMap((each) =>
      each.kind === "constant" && !variables.includes(each)
        ? { ...unit(names.of(each), printed.get(each)), type: hint(each.type, setting) }
        : [],
    ),
    ...holders,
    ...own.flatMap((each) =>
      each.kind === "class"
        ? { ...unit(names.of(each), printed.get(each)), isSeldom: names.isSeldom(each) }
        : [],
    ),
  ];
}

function printConstant(constant: ConstantDeclaration, setting: Setting): string {
  const { type, value } = constant;
  const holder = setting.names.holderOf(constant);
  const name = setting.names.of(constant, holder) + hint(type, setting);
  if (isBuiltOnLoading(constant, setting.dialect)) {
    const scope = new Scope({ parameters: [], result: type, body: [] }, new Set());
    const written = new Expressions({ ...setting, holder, scope }).text(value);
    return commented(constant, `static var ${name} = ${written}`);
  }
  return commented(
    constant,
    `const ${name} = ${new Expressions(setting).text(constant.evaluated)}`,
  );
}

function printFunction(routine: FunctionDeclaration, module: Module, setting: Setting): string {
  const neighbours = module.declarations.filter(({ kind }) => kind === "function");
  const members = new Set(neighbours.map(({ name }) => memberName(name)));
  const head = `static func ${memberName(routine.name)}`;
  const within = { ...setting, holder: setting.names.holderOf(routine) };
  return commented(routine, printRoutine(head, routine, members, within));
}

function printClass(declaration: ClassDeclaration, setting: Setting): string {
  const { fields, construct, methods } = declaration;
  const members = new Set([...fields, ...methods].map(({ name }) => memberName(name)));
  const variables = fields.map((field) =>
    commented(field, `var ${memberName(field.name)}${hint(field.type, setting)}`),
  );
  const isMade = construct.body.length > 0 || construct.parameters.length > 0;
  const parts = [
    variables.join("\n"),
    isMade ? commented(construct, printRoutine("func _init", construct, members, setting)) : "",
    ...methods.map((each) =>
      commented(each, printRoutine(`func ${memberName(each.name)}`, each, members, setting)),
    ),
  ];
  const body = parts.filter((part) => part !== "").join("\n\n") || "pass";
  return commented(declaration, `class ${setting.names.of(declaration)}:\n${indent(body)}`);
}
