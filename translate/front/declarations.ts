/** What a file holds. Declarations refer to each other freely, so they are filled in by stages. */
import ts from "typescript";
import type {
  ClassDeclaration,
  ConstantDeclaration,
  Declaration,
  Expression,
  Field,
  InterfaceDeclaration,
  Method,
  RecordDeclaration,
  Routine,
  Statement,
  TopLevel,
} from "../model.ts";
import { optional, VALUE, VOID } from "../types.ts";
import { readType } from "./annotations.ts";
import { type Context, hasModifier, Rejection, reject } from "./context.ts";
import { readAs, readExpression } from "./expressions.ts";
import { remarksOf } from "./remarks.ts";
import { BodyReader, newLocal, unremarked } from "./statements.ts";

const { Export, Private, Readonly, Static, Async, Abstract } = ts.ModifierFlags;
const UNREAD: Expression = { kind: "absent", type: VALUE };

type Stage = "signatures" | "constants" | "initializers" | "bodies";
type Step = { node: ts.Node; isPrelude: boolean; run: () => void };

export class DeclarationReader {
  readonly sources: Map<Statement, ts.Node> = new Map();
  private readonly context: Context;
  private readonly steps: Record<Stage, Step[]> = {
    signatures: [],
    constants: [],
    initializers: [],
    bodies: [],
  };

  constructor(context: Context) {
    this.context = context;
  }

  /** The declarations of a file, which are empty until `finish`. */
  outline(source: ts.SourceFile, module: string): Declaration[] {
    return source.statements.flatMap(
      (node) => this.context.attempt(() => this.outlineOne(node, module)) ?? [],
    );
  }

  finish(): void {
    for (const steps of Object.values(this.steps)) {
      for (const { node, isPrelude, run } of steps) {
        this.context.attempt(() => {
          try {
            if (!this.context.abandoned.has(node)) run();
          } catch (error) {
            if (!(error instanceof Rejection)) throw error;
            // What the prelude keeps for JavaScript alone is simply not there for the kernel.
            if (isPrelude) return void this.context.declarations.delete(node);
            this.context.abandoned.add(node);
            throw error;
          }
        });
      }
    }
  }

  private later(stage: Stage, node: ts.Node, owner: TopLevel, run: () => void): void {
    this.steps[stage].push({ node, isPrelude: owner.isPrelude, run });
  }

  private outlineOne(statement: ts.Statement, module: string): Declaration[] {
    const isPrelude = module.startsWith("prelude/");
    if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) return [];
    if (ts.isTypeAliasDeclaration(statement)) return [];
    const node = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations[0]
      : (statement as ts.DeclarationStatement);
    const name = node.name?.getText() ?? "";
    const isExported = hasModifier(node, Export);
    if (isPrelude && (!isExported || ts.isInterfaceDeclaration(node))) return [];
    const top = { ...remarksOf(statement), name, uniqueName: name, module, isExported, isPrelude };
    let declaration: Declaration;
    if (ts.isFunctionDeclaration(node)) declaration = this.function(node, top);
    else if (ts.isVariableDeclaration(node)) declaration = this.constant(node, top);
    else if (ts.isClassDeclaration(node)) declaration = this.class(node, top);
    else if (ts.isInterfaceDeclaration(node)) declaration = this.interface(node, top);
    else reject(node, "a file holds imports, types, functions, classes and constants");
    this.context.declarations.set(node, declaration);
    return [declaration];
  }

  private function(node: ts.FunctionDeclaration, top: TopLevel): Declaration {
    const declaration: Declaration = { kind: "function", ...top, ...emptyRoutine() };
    this.later("signatures", node, top, () => this.signature(node, declaration, top));
    return declaration;
  }

  private signature(
    node: ts.SignatureDeclaration,
    routine: Routine,
    owner: TopLevel,
    self?: ClassDeclaration,
  ): void {
    const { context } = this;
    if (node.typeParameters && !owner.isPrelude) reject(node, "write one function for each type");
    if (
      hasModifier(node, Static | Async | Abstract) ||
      ("asteriskToken" in node && node.asteriskToken)
    ) {
      reject(node, "write a plain function");
    }
    routine.parameters = node.parameters.map((parameter) => {
      const { name, type, questionToken, initializer, dotDotDotToken } = parameter;
      if (questionToken || initializer || dotDotDotToken || !ts.isIdentifier(name) || !type) {
        reject(parameter, "write each parameter as `name: Type`, and always pass it");
      }
      const local = newLocal(name.text, readType(context, type));
      context.locals.set(parameter, local);
      return local;
    });
    if (node.type) routine.result = readType(context, node.type);
    else if (!ts.isConstructorDeclaration(node)) reject(node, "declare the type of the result");
    const body = "body" in node ? node.body : undefined;
    if (owner.isPrelude || !body || !ts.isBlock(body)) return;
    this.later("bodies", node, owner, () => {
      context.self = self;
      routine.body.push(...new BodyReader(context, routine, this.sources).block(body));
    });
  }

  private constant(node: ts.VariableDeclaration, top: TopLevel): Declaration {
    const { context } = this;
    const constant: ConstantDeclaration = {
      kind: "constant",
      ...top,
      type: VALUE,
      value: UNREAD,
      evaluated: UNREAD,
    };
    this.later("constants", node, top, () => {
      const list = node.parent as ts.VariableDeclarationList;
      const isPlain = list.flags & ts.NodeFlags.Const && list.declarations.length === 1;
      if (!isPlain || !node.initializer || !ts.isIdentifier(node.name)) {
        reject(node, "write one `const NAME = …`, and keep what changes in a class");
      }
      const type = node.type && readType(context, node.type);
      constant.value = type
        ? readAs(context, node.initializer, type)
        : readExpression(context, node.initializer);
      constant.type = type ?? constant.value.type;
    });
    return constant;
  }

  private interface(node: ts.InterfaceDeclaration, top: TopLevel): Declaration {
    if (node.typeParameters) reject(node, "write one interface for each type");
    if (node.members.some(ts.isMethodSignature)) {
      const declaration: InterfaceDeclaration = { kind: "interface", ...top, methods: [] };
      for (const member of this.membersOf(node)) {
        if (ts.isMethodSignature(member)) this.method(member, declaration);
        else this.context.note(member, "an interface has fields or methods: make this a method");
      }
      return declaration;
    }
    const record: RecordDeclaration = { kind: "record", ...top, fields: [] };
    this.later("signatures", node, top, () => {
      for (const member of this.membersOf(node)) {
        this.context.attempt(() => {
          if (!ts.isPropertySignature(member)) reject(member, "use `Dictionary` for free names");
          // A field that is declared again, more narrowly, keeps its place.
          const field = this.field(member, record);
          const at = record.fields.findIndex(({ name }) => name === field.name);
          record.fields[at < 0 ? record.fields.length : at] = field;
        });
      }
    });
    return record;
  }

  private membersOf(node: ts.InterfaceDeclaration): ts.TypeElement[] {
    const inherited = (node.heritageClauses?.[0].types ?? []).flatMap(({ expression }) => {
      const base = this.context.origin(expression);
      if (!base || !ts.isInterfaceDeclaration(base)) reject(expression, "extend a plain interface");
      return this.membersOf(base);
    });
    return [...inherited, ...node.members];
  }

  private field(node: ts.PropertySignature | ts.PropertyDeclaration, owner: Field["owner"]): Field {
    if (hasModifier(node, Static)) reject(node, "use a constant for a static field");
    if (!ts.isIdentifier(node.name)) reject(node, "name a field by a plain word");
    const type = node.type ? readType(this.context, node.type) : VALUE;
    return {
      ...remarksOf(node),
      name: node.name.text,
      type: node.questionToken ? optional(type) : type,
      owner,
      isPrivate: hasModifier(node, Private),
      isReadonly: hasModifier(node, Readonly),
    };
  }

  private method(node: ts.MethodDeclaration | ts.MethodSignature, owner: Method["owner"]): void {
    const isPrivate = hasModifier(node, Private);
    if (owner.isPrelude && isPrivate) return;
    const name = node.name.getText();
    const method: Method = { ...remarksOf(node), ...emptyRoutine(), name, owner, isPrivate };
    this.later("signatures", node, owner, () => {
      this.signature(node, method, owner, owner.kind === "class" ? owner : undefined);
      owner.methods.push(method);
    });
  }

  private class(node: ts.ClassDeclaration, top: TopLevel): Declaration {
    const { context } = this;
    const self: ClassDeclaration = {
      kind: "class",
      ...top,
      interfaces: [],
      fields: [],
      construct: { comment: [], followsBlankLine: true, ...emptyRoutine() },
      methods: [],
    };
    this.later("signatures", node, top, () => {
      if (node.typeParameters) reject(node, "write one class for each type");
      for (const { expression } of node.heritageClauses?.flatMap(({ types }) => types) ?? []) {
        const base = context.declarationOf(expression);
        if (base?.kind === "interface") self.interfaces.push(base);
        else
          context.note(expression, "only implement interfaces of methods: hold a base in a field");
      }
    });
    for (const member of node.members) {
      if (ts.isMethodDeclaration(member)) {
        this.method(member, self);
      } else if (ts.isConstructorDeclaration(member)) {
        Object.assign(self.construct, remarksOf(member));
        this.later("signatures", member, top, () =>
          this.signature(member, self.construct, top, self),
        );
      } else if (!ts.isPropertyDeclaration(member)) {
        context.note(member, "use a method for an accessor");
      } else if (!top.isPrelude) {
        this.later("signatures", member, top, () => this.property(member, self));
      }
    }
    return self;
  }

  private property(node: ts.PropertyDeclaration, self: ClassDeclaration): void {
    const { context } = this;
    const field = this.field(node, self);
    self.fields.push(field);
    const { initializer } = node;
    if (!initializer) return;
    this.later("initializers", node, self, () => {
      context.self = self;
      const value = node.type
        ? readAs(context, initializer, field.type)
        : readExpression(context, initializer);
      if (!node.type) field.type = value.type;
      const object: Expression = { kind: "this", type: { kind: "class", declaration: self } };
      const target = { kind: "field", object, field, type: field.type } as const;
      self.construct.body.push(unremarked({ kind: "assign", target, operator: "=", value }));
    });
  }
}

function emptyRoutine(): Routine {
  return { parameters: [], result: VOID, body: [] };
}
