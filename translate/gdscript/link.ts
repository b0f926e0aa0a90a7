/** Joins a hand-written face to the prelude, and to as much of the kernel as it reaches. */

import { Effects } from "../effects.ts";
import { handWrittenIn } from "../hand-written.ts";
import type { Declaration, Program } from "../model.ts";
import { snakeCase } from "../print/names.ts";
import { declarationsOf } from "../walk.ts";
import { printDeclaration, type Unit, unitsOf } from "./declarations.ts";
import { type Dialect, inDialect } from "./dialect.ts";
import type { Setting } from "./expressions.ts";
import { indent } from "./literals.ts";
import { memberName, Names, PRELUDE } from "./names.ts";

export interface Linked {
  face: string;
  /** The prelude, and then the kernel. None uses a later one's constants. */
  units: Unit[];
}

/** @param face Typed GDScript, in which `Kernel.name` is whatever the kernel exports as that name. */
export function link(program: Program, face: string, dialect: Dialect): Linked {
  const setting: Setting = {
    dialect,
    names: new Names(program, dialect),
    effects: new Effects(program),
  };
  const { names } = setting;
  const exported = declarationsOf(program).filter(({ isExported }) => isExported);
  const linkedFace = inDialect(face, dialect).replace(/\bKernel\.(\w+)/g, (_, name: string) => {
    const found = exported.find(
      (each) => (each.kind === "function" ? snakeCase(each.name) : each.name) === name,
    );
    if (!found)
      throw new Error(`The GDScript face uses ${name}, which the kernel does not export.`);
    return names.of(found);
  });
  const refusal = exported.find(({ name }) => name === "Refusal");
  if (refusal) names.of(refusal);

  const prelude = printPrelude(dialect);
  const printed = new Map<Declaration, string>();
  // Printing one declaration adds those that it names to the set.
  for (const declaration of names.used) {
    const module = program.modules.find(({ path }) => path === declaration.module);
    if (module) printed.set(declaration, printDeclaration(declaration, module, setting) ?? "");
    else requireInPrelude(declaration, prelude);
  }
  const kernel = program.modules.flatMap((module) => unitsOf(module, printed, setting));
  return { face: linkedFace, units: [...prelude, ...kernel] };
}

/** A file of the prelude has constants, functions and classes, and all functions go in one class. */
function printPrelude(dialect: Dialect): Unit[] {
  const blocks = Object.values(handWrittenIn("gdscript/prelude")).flatMap((file) =>
    inDialect(file, dialect)
      .trim()
      .split(/\n\n\n+/),
  );
  const [constants, functions, classes] = [/^const /m, /^static func /m, /^class /m].map((start) =>
    blocks.filter((block) => start.test(block)),
  );
  const holder = `class ${PRELUDE}:\n${indent(functions.join("\n\n"))}`;
  const singly = constants.flatMap((block) => block.match(/(^#.*\n)*^const .*/gm) ?? []);
  return [...singly, holder, ...classes].map((code) => {
    const [, word, name, hint = ""] = /^(const|class) (\w+)(: \w+)?/m.exec(code) ?? [];
    const type = word === "const" ? hint : undefined;
    return { name, module: "prelude", heading: "# --- prelude ---", code, type };
  });
}

function requireInPrelude(declaration: Declaration, prelude: readonly Unit[]): void {
  const { kind, name } = declaration;
  const wanted = [
    kind === "function" ? `func ${memberName(name)}(` : `${kind.slice(0, 5)} _${name}`,
  ];
  if (declaration.kind === "class") {
    const methods = declaration.methods.filter(({ isPrivate }) => !isPrivate);
    wanted.push(...methods.map((each) => `func ${memberName(each.name)}(`));
  }
  const missing = wanted.find((text) => !prelude.some(({ code }) => code.includes(text)));
  if (missing) throw new Error(`Write \`${missing}\` for ${name} in translate/gdscript/prelude.`);
}
