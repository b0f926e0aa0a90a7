/**
 * The kernel as the printers see it: checked, resolved, and typed throughout.
 *
 * Nothing is implicit. Wherever a value meets a place of another type (a variable, argument, field,
 * item, result or operand), a `convert` node lies between them. References are the declarations
 * themselves, so the model is a graph: compare and key them by identity.
 */
import type { Feature } from "./parts.ts";

export interface Program {
  /** Each comes after those that it imports values from. The prelude is not among them. */
  modules: Module[];
  /** What each language writes by hand: signatures only. */
  prelude: Declaration[];
}

export interface Module {
  /** From the root of the kernel, without the extension: `board/solver/search`. */
  path: string;
  /** The lines of the comment that opens the file. */
  comment: string[];
  /** In the order of the source. Aliases of types are resolved, and leave nothing here. */
  declarations: Declaration[];
}

// Types

export type Type =
  /** A union of string literals is a `string`. A `value` may be absent, and so is never optional. */
  | { kind: "int" | "float" | "boolean" | "string" | "value" | "void" }
  | { kind: "list"; item: Type; isReadonly: boolean }
  | { kind: "dictionary"; item: Type }
  /** `T | undefined`. `Refusal | undefined` is one of these. */
  | { kind: "optional"; inner: Type }
  /** `T | Refusal`, where `T` may be optional. */
  | { kind: "refusable"; inner: Type }
  | { kind: "record"; declaration: RecordDeclaration }
  | { kind: "class"; declaration: ClassDeclaration }
  | { kind: "interface"; declaration: InterfaceDeclaration }
  /** Only in the signatures of the prelude. Every call has the real types. */
  | { kind: "generic"; name: string };

// Declarations

/** What surrounds a declaration, member or statement in the source. */
export interface Remarks {
  /** The lines of the comments above it, without their markers. */
  comment: string[];
  followsBlankLine: boolean;
}

export type Declaration =
  | FunctionDeclaration
  | ConstantDeclaration
  | RecordDeclaration
  | ClassDeclaration
  | InterfaceDeclaration;

export interface TopLevel extends Remarks {
  name: string;
  /** `name`, led by that of its file if it is private and another declaration has it too. */
  uniqueName: string;
  /** The `path` of its module, such as `core/check` or `prelude/lists`. */
  module: string;
  isExported: boolean;
  isPrelude: boolean;
}

export interface Routine {
  parameters: Local[];
  result: Type;
  /** Empty in the prelude, and in an interface. */
  body: Statement[];
}

export interface FunctionDeclaration extends TopLevel, Routine {
  kind: "function";
}

export interface ConstantDeclaration extends TopLevel {
  kind: "constant";
  type: Type;
  /** As written: it may call functions. */
  value: Expression;
  /** What that gives: only literals, their conversions, and earlier constants. */
  evaluated: Expression;
}

export interface RecordDeclaration extends TopLevel {
  kind: "record";
  /** Those of any interface that it extends come first. */
  fields: Field[];
}

export interface ClassDeclaration extends TopLevel {
  kind: "class";
  interfaces: InterfaceDeclaration[];
  fields: Field[];
  /** Every class has one. It starts by assigning the fields that have an initial value. */
  construct: Routine & Remarks;
  methods: Method[];
}

export interface InterfaceDeclaration extends TopLevel {
  kind: "interface";
  methods: Method[];
}

export interface Field extends Remarks {
  name: string;
  /** That of `name?: T` is optional. A record leaves out the key of a field that is absent. */
  type: Type;
  owner: RecordDeclaration | ClassDeclaration;
  isPrivate: boolean;
  isReadonly: boolean;
}

export interface Method extends Routine, Remarks {
  name: string;
  owner: ClassDeclaration | InterfaceDeclaration;
  isPrivate: boolean;
}

/** A variable or parameter. Two in one function share a name only if neither can see the other. */
export interface Local {
  name: string;
  type: Type;
  isRead: boolean;
  /** Whether it is assigned after its declaration. */
  isReassigned: boolean;
}

// Statements

export type Statement = Remarks & Action;

export type Action =
  /** `const { a, b } = c` is one of these for each name. */
  | { kind: "declare"; local: Local; value: Expression | undefined }
  /** `++` is `+= 1`. Reading the target changes nothing, so it may be printed twice. */
  | { kind: "assign"; target: Place; operator: "=" | "+=" | "-=" | "*="; value: Expression }
  /** A call whose result, if any, is dropped. */
  | { kind: "evaluate"; call: Expression }
  | { kind: "push" | "fill"; list: Expression; item: Expression }
  | { kind: "pop" | "reverse"; list: Expression }
  | { kind: "shorten"; list: Expression; length: Expression }
  /** `else if` is an `otherwise` that holds one `if`. */
  | { kind: "if"; condition: Expression; body: Statement[]; otherwise: Statement[] }
  /** A `doWhile`'s condition cannot see the locals of its body. */
  | { kind: "while" | "doWhile"; condition: Expression; body: Statement[] }
  | CountingLoop
  /** Any other `for`. `continue` goes on to `step`. */
  | { kind: "for"; start: Statement[]; condition: Expression; step: Statement[]; body: Statement[] }
  | { kind: "forEach"; local: Local; list: Expression; body: Statement[] }
  | { kind: "break" | "continue" }
  | { kind: "return"; value: Expression | undefined };

/** A `for` over `int`s, whose body is proved to change neither its counter nor its bound. */
export interface CountingLoop {
  kind: "count";
  local: Local;
  from: Expression;
  /** `<` and `<=` go with a step above 0, and the others with one below. */
  comparison: "<" | "<=" | ">" | ">=";
  bound: Expression;
  step: number;
  body: Statement[];
}

// Expressions

export type Expression = { type: Type } & Operation;
export type ExpressionOf<Kind extends Operation["kind"]> = Expression & { kind: Kind };
export type Place = ExpressionOf<"local" | "field" | "item">;

export type Operation =
  /** It may be negative, and a `float` may be whole. `text` is as written, less any `_`. */
  | { kind: "number"; value: number; text: string }
  | { kind: "boolean"; value: boolean }
  | { kind: "string"; value: string }
  /** `undefined`, typed as the place that takes it: optional, refusable or `value`. */
  | { kind: "absent" }
  /** Each part is a `string` or an `int`. */
  | { kind: "template"; parts: Expression[] }
  | { kind: "list"; items: Expression[] }
  /** In the order of the source. Optional fields may be left out. */
  | {
      kind: "record";
      declaration: RecordDeclaration;
      fields: { field: Field; value: Expression }[];
    }
  | { kind: "dictionary"; entries: { name: string; value: Expression }[] }
  | { kind: "local"; local: Local }
  | { kind: "constant"; declaration: ConstantDeclaration }
  | { kind: "this" }
  | { kind: "field"; object: Expression; field: Field }
  | { kind: "item"; list: Expression; index: Expression }
  | { kind: "length"; list: Expression }
  /** The bounds are 0 or more. Either may lie past the end. */
  | { kind: "slice"; list: Expression; from: Expression | undefined; to: Expression | undefined }
  | { kind: "concat"; list: Expression; other: Expression }
  | { kind: "indexOf"; list: Expression; item: Expression }
  /** Of the kernel or the prelude. `typeArgument` is what a generic one is used for. */
  | { kind: "call"; callee: FunctionDeclaration; args: Expression[]; typeArgument?: Type }
  | { kind: "method"; object: Expression; method: Method; args: Expression[] }
  | { kind: "new"; declaration: ClassDeclaration; args: Expression[] }
  /** `floor`, `ceil`, `round` (half up) and `sqrt` take a `float`. The rest keep their type. */
  | { kind: "math"; name: MathName; args: Expression[] }
  | { kind: "not" | "negate"; operand: Expression }
  /** Both sides have one type, which for `/` is `float`. Only numbers are ordered. */
  | { kind: "binary"; operator: BinaryOperator; left: Expression; right: Expression }
  | { kind: "conditional"; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  /** `value ?? fallback`. The first is optional or a `value`; the second has the result's type. */
  | { kind: "coalesce"; value: Expression; fallback: Expression }
  /** `=== undefined` and `instanceof Refusal`. Their opposites are wrapped in `not`. */
  | { kind: "isAbsent" | "isRefusal"; operand: Expression }
  | Conversion;

/**
 * One step from `operand.type` to `type`. An `int` given as a `float | Refusal` takes two.
 *
 * | `how` | From | To |
 * | --- | --- | --- |
 * | `toFloat` | `int` | `float` |
 * | `toValue` | anything else | `value` |
 * | `toInterface` | a class | an interface that it implements |
 * | `wrap` | `T`; `T` or `Refusal` | optional `T`; refusable `T` |
 * | `unwrap` | optional `T`; refusable `T` | `T`; `T` or `Refusal`, as a test has shown |
 * | `items` | a list | a read-only list of a wider item, so a copy will do |
 */
export interface Conversion {
  kind: "convert";
  how: "toFloat" | "toValue" | "toInterface" | "wrap" | "unwrap" | "items";
  operand: Expression;
}

export type MathName = "floor" | "ceil" | "round" | "min" | "max" | "abs" | "sqrt";

/** Those that Lua 5.1 lacks, and that plain arithmetic cannot stand in for as it does for `>>`. */
export type BitOperator = "&" | "|" | "^" | "<<";

/** `===` compares numbers, flags and text by value, and instances of classes by identity. */
export type BinaryOperator =
  | ("+" | "-" | "*" | "/" | "%" | ">>")
  | BitOperator
  | ("===" | "!==" | "<" | "<=" | ">" | ">=")
  | ("&&" | "||");

// Printers

/** What `translate/NAME/index.ts` gives to the list in `translate/targets.ts`. */
export interface Target {
  /** As in `npm run runtimes -- lua`. */
  name: string;
  /** A folder that holds only what is printed, so that any other file in it is left over. */
  folder?: string;
  /** The text of each file, by its path within `runtimes/`. */
  print(program: Program, features: readonly Feature[]): Record<string, string>;
}
