/** Prints a module's constants, functions and classes. */
import type {
  ClassDeclaration,
  ConstantDeclaration,
  Declaration,
  FunctionDeclaration,
  Module,
} from "../model.ts";
import { Expressions, type Setting } from "./expressions.ts";
import { indent } from "./literals.ts";
import { memberName } from "./names.ts";
import { commentLines, hint, printRoutine } from "./statements.ts";

function commented({ comment }: { comment: string[] }, code: string): string {
  return [...commentLines(comment, "##"), code].join("\n");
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

/** Puts together those of a module's declarations that were printed. */
export function printModule(
  module: Module,
  printed: ReadonlyMap<Declaration, string>,
  { names }: Setting,
): string | undefined {
  const [constants, functions, classes] = ["constant", "function", "class"].map((kind) =>
    module.declarations.flatMap((each) => (each.kind === kind && printed.get(each)) || []),
  );
  const holder = `class ${names.holderOf(module.path)}:\n${indent(functions.join("\n\n"))}`;
  const parts = [
    ...(constants.length > 0 ? [constants.join("\n")] : []),
    ...(functions.length > 0 ? [holder] : []),
    ...classes,
  ];
  if (parts.length === 0) return undefined;
  const heading = [`# --- ${module.path} ---`, ...commentLines(module.comment, "#")];
  return `${heading.join("\n")}\n\n${parts.join("\n\n\n")}`;
}

function printConstant(constant: ConstantDeclaration, setting: Setting): string {
  const name = setting.names.of(constant) + hint(constant.type, setting);
  return commented(
    constant,
    `const ${name} = ${new Expressions(setting).text(constant.evaluated)}`,
  );
}

function printFunction(routine: FunctionDeclaration, module: Module, setting: Setting): string {
  const neighbours = module.declarations.filter(({ kind }) => kind === "function");
  const members = new Set(neighbours.map(({ name }) => memberName(name)));
  const head = `static func ${memberName(routine.name)}`;
  const within = { ...setting, module: module.path };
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
