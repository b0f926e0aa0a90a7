/** Joins a hand-written face to the prelude, and to as much of the kernel as it reaches. */
import { readdirSync, readFileSync } from "node:fs";
import { Effects } from "../effects.ts";
import type { Declaration, Program } from "../model.ts";
import { snakeCase } from "../print/names.ts";
import { declarationsOf } from "../walk.ts";
import { printDeclaration, printModule } from "./declarations.ts";
import { type Dialect, inDialect } from "./dialect.ts";
import type { Setting } from "./expressions.ts";
import { indent } from "./literals.ts";
import { memberName, Names, PRELUDE } from "./names.ts";

export interface Linked {
  face: string;
  /** The prelude, and then the code of each folder of the kernel. None uses a later one's constants. */
  parts: { name: string; code: string }[];
}

/** The hand-written files of a folder beside this one, in the order of their names. */
export function sourcesIn(folder: string): string[] {
  const url = new URL(`${folder}/`, import.meta.url);
  const files = readdirSync(url).sort();
  return files.map((file) => readFileSync(new URL(file, url), "utf8"));
}

/** @param face Typed GDScript, in which `Kernel.name` is whatever the kernel exports as that name. */
export function link(program: Program, face: string, dialect: Dialect): Linked {
  const setting: Setting = { dialect, names: new Names(program), effects: new Effects(program) };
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
  const areas = new Map<string, string[]>([["prelude", [prelude]]]);
  for (const module of [...program.modules].sort((a, b) => rank(a.path) - rank(b.path))) {
    const code = printModule(module, printed, setting);
    const [area] = module.path.split("/");
    if (code) areas.set(area, [...(areas.get(area) ?? []), code]);
  }
  const parts = [...areas].map(([name, codes]) => ({ name, code: codes.join("\n\n\n") }));
  return { face: linkedFace, parts };
}

function rank(path: string): number {
  return path.startsWith("core/") ? 0 : 1;
}

/** A file of the prelude has constants, functions and classes, and all functions go in one class. */
function printPrelude(dialect: Dialect): string {
  const blocks = sourcesIn("prelude").flatMap((source) =>
    inDialect(source, dialect)
      .trim()
      .split(/\n\n\n+/),
  );
  const [constants, functions, classes] = [/^const /m, /^static func /m, /^class /m].map((start) =>
    blocks.filter((block) => start.test(block)),
  );
  const holder = `class ${PRELUDE}:\n${indent(functions.join("\n\n"))}`;
  return [`# --- prelude ---\n\n${constants.join("\n")}`, holder, ...classes].join("\n\n\n");
}

function requireInPrelude(declaration: Declaration, prelude: string): void {
  const { kind, name } = declaration;
  const wanted = [
    kind === "function" ? `func ${memberName(name)}(` : `${kind.slice(0, 5)} _${name}`,
  ];
  if (declaration.kind === "class") {
    const methods = declaration.methods.filter(({ isPrivate }) => !isPrivate);
    wanted.push(...methods.map((each) => `func ${memberName(each.name)}(`));
  }
  const missing = wanted.find((text) => !prelude.includes(text));
  if (missing) throw new Error(`Write \`${missing}\` for ${name} in translate/gdscript/prelude.`);
}
