/** A runtime is whole, or a part that holds one feature. Each holds only what its faces reach. */
import type { Declaration, Program, Type } from "./model.ts";
import { declaredIn, expressionsOf, routinesOf } from "./walk.ts";

/** Each has a face in every language, and sentences of its own. `core` is in every runtime. */
export const FEATURES = ["board", "map", "pack"] as const;
export type Feature = (typeof FEATURES)[number];

/** The features that stand alone, as `pathloom runtime --only` offers them. */
export const PARTS: readonly Feature[] = ["board", "map"];

/** The program, less every declaration that these do not need. */
export function reachedFrom(program: Program, roots: readonly Declaration[]): Program {
  const reached = new Set(roots);
  for (const declaration of reached) for (const each of neededBy(declaration)) reached.add(each);
  const modules = program.modules.map((module) => ({
    ...module,
    declarations: module.declarations.filter((each) => reached.has(each)),
  }));
  return { ...program, modules: modules.filter(({ declarations }) => declarations.length > 0) };
}

function neededBy(declaration: Declaration): Declaration[] {
  const expressions = expressionsOf(declaration);
  const routines = declaration.kind === "interface" ? declaration.methods : routinesOf(declaration);
  const typed = [
    ...expressions,
    ...("fields" in declaration ? declaration.fields : []),
    ...(declaration.kind === "constant" ? [declaration] : []),
    ...routines.flatMap(({ parameters, result, body }) => [
      ...parameters,
      { type: result },
      ...declaredIn(body),
    ]),
  ];
  return [
    ...(declaration.kind === "class" ? declaration.interfaces : []),
    ...expressions.flatMap((each) => (each.kind === "call" ? [each.callee] : [])),
    ...expressions.flatMap((each) => (each.kind === "constant" ? [each.declaration] : [])),
    ...typed.flatMap(({ type }) => namedBy(type)),
  ];
}

function namedBy(type: Type): Declaration[] {
  if ("item" in type) return namedBy(type.item);
  if ("inner" in type) return namedBy(type.inner);
  return "declaration" in type ? [type.declaration] : [];
}
