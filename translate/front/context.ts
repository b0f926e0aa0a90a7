import { relative } from "node:path";
import ts from "typescript";
import type { ClassDeclaration, Declaration, Local, Type } from "../model.ts";

/** Something outside the subset. */
export interface Fault {
  file: string;
  line: number;
  /** What to write instead. */
  advice: string;
}

/** Abandons the statement or declaration at hand. With no advice, it follows from an earlier fault. */
export class Rejection extends Error {
  readonly node: ts.Node;

  constructor(node: ts.Node, advice: string) {
    super(advice);
    this.node = node;
  }
}

export function reject(node: ts.Node, advice: string): never {
  throw new Rejection(node, advice);
}

/** What every part of the front end knows. */
export class Context {
  readonly checker: ts.TypeChecker;
  readonly faults: Fault[] = [];
  readonly declarations: Map<ts.Node, Declaration> = new Map();
  readonly locals: Map<ts.Node, Local> = new Map();
  /** Declarations that were at fault, whose uses need no further word. */
  readonly abandoned: Set<ts.Node> = new Set();
  /** The class whose code is being read. */
  self: ClassDeclaration | undefined;

  constructor(checker: ts.TypeChecker) {
    this.checker = checker;
  }

  /** Runs a step, and notes its fault if it has one, so that all faults are found in one run. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      if (error.message !== "") this.note(error.node, error.message);
      return undefined;
    }
  }

  note(node: ts.Node, advice: string): void {
    this.noteAt(node.getSourceFile(), node.getStart(), advice);
  }

  noteAt(source: ts.SourceFile, position: number, advice: string): void {
    const line = source.getLineAndCharacterOfPosition(position).line + 1;
    this.faults.push({ file: relative(".", source.fileName), line, advice });
  }

  /** The node that declares a name, through any imports. */
  origin(name: ts.Node): ts.Declaration | undefined {
    const { checker } = this;
    const isShorthand = ts.isShorthandPropertyAssignment(name.parent);
    let symbol = isShorthand
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    const origin = symbol?.declarations?.[0];
    if (origin && this.abandoned.has(origin)) reject(name, "");
    return origin;
  }

  declarationOf(name: ts.Node): Declaration | undefined {
    const origin = this.origin(name);
    return origin && this.declarations.get(origin);
  }

  refusal(): Type {
    for (const declaration of this.declarations.values()) {
      if (declaration.kind === "class" && declaration.name === "Refusal") {
        return { kind: "class", declaration };
      }
    }
    throw new Error("The kernel has no class Refusal.");
  }
}

export function hasModifier(node: ts.Declaration, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flag) !== 0;
}
