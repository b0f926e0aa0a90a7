/** What each declaration and type of the kernel is called in C#. */
import type { Declaration, Field, Local, Method, Program, Type } from "../model.ts";
import { pascalCase } from "../print/names.ts";
import { declarationsOf } from "../walk.ts";

const KEYWORDS = new Set(
  `abstract as base bool break byte case catch char checked class const continue decimal default
  delegate do double else enum event explicit extern false finally fixed float for foreach goto if
  implicit in int interface internal is lock long namespace new null object operator out override
  params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
  string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
  void volatile while`.split(/\s+/),
);

/** What the prelude has beyond the kernel's own prelude. */
const PRELUDE_NAMES =
  `Abs AsDictOf AsListOf Ceil Decimals Dict DropLast Fields Floor Foreign GetPlainEntry
  IfPresent IndexOfInt IntText JsonNull Kernel Max Min Outcome Pathloom Prelude Readers Round Sentences Seq
  SeqOf Sqrt`.split(/\s+/);

const INHERITED = new Set(["Equals", "Finalize", "GetHashCode", "GetType", "ToString"]);

const PLAIN_TYPES = {
  int: "int",
  float: "double",
  boolean: "bool",
  string: "string",
  value: "object",
  void: "void",
};

/** Whether C# has the type as a struct, which cannot be null. */
export function isStruct(type: Type): boolean {
  return type.kind === "int" || type.kind === "float" || type.kind === "boolean";
}

export function localName({ name }: Pick<Local, "name">): string {
  return KEYWORDS.has(name) ? `@${name}` : name;
}

/** Gives types, functions, constants and modules names that no two share, so none hides another. */
export class Names {
  private readonly taken = new Set([...PRELUDE_NAMES, ...INHERITED]);
  private readonly given = new Map<Declaration | string, string>();

  constructor(program: Program) {
    for (const each of program.prelude) this.give(each, pascalCase(each.name), "Of");
    const declarations = declarationsOf(program);
    const isType = ({ kind }: Declaration): boolean => kind !== "function" && kind !== "constant";
    for (const each of declarations.filter(isType)) {
      const prefix = each.kind === "interface" ? "I" : "";
      this.give(each, prefix + pascalCase(each.uniqueName), "Type");
    }
    for (const each of declarations) {
      if (each.kind === "function") this.give(each, pascalCase(each.uniqueName), "Of");
    }
    for (const each of declarations) {
      if (each.kind === "constant") this.give(each, pascalCase(each.uniqueName), "Value");
    }
    for (const { path } of program.modules) this.give(path, pascalCase(path), "Module");
  }

  /** Of a declaration; or, given a module's path, of the static class that holds its functions. */
  of(named: Declaration | string): string {
    const name = this.given.get(named);
    if (name === undefined) throw new Error(`${JSON.stringify(named)} is not in the program`);
    return name;
  }

  member(member: Field | Method): string {
    if ("type" in member && member.isPrivate) return localName(member);
    const name = pascalCase(member.name);
    const isForbidden = INHERITED.has(name) || name === this.of(member.owner);
    return isForbidden ? `${name}Of` : name;
  }

  type(type: Type): string {
    switch (type.kind) {
      case "list":
        return `Seq<${this.type(type.item)}>`;
      case "dictionary":
        return `Dict<${this.type(type.item)}>`;
      case "optional":
        return this.type(type.inner) + (isStruct(type.inner) ? "?" : "");
      case "refusable":
        return `Outcome<${this.type(type.inner)}>`;
      case "generic":
        return type.name;
      default:
        return "declaration" in type ? this.of(type.declaration) : PLAIN_TYPES[type.kind];
    }
  }

  private give(named: Declaration | string, wanted: string, suffix: string): void {
    let name = wanted;
    while (this.taken.has(name)) name += suffix;
    this.taken.add(name);
    this.given.set(named, name);
  }
}
