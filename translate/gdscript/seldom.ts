/** Finds what a standard map does without, by making some and starting runs on them in JavaScript. The add-on compiles that later. */
import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { transformSync } from "esbuild";
import { KERNEL } from "../front/index.ts";
import type { Declaration } from "../model.ts";

type Exports = Record<string, (given: unknown) => unknown>;

const SEEDS = 50;
/** The line that opens a function or a class, once it is compiled to JavaScript. */
const OPENING = /^(function|class) (\w+)\b.*\{$/gm;

/** Each is a module's path and a name, with a space between. */
let unused: Set<string> | undefined;

function findUnused(): Set<string> {
  const names = new Set<string>();
  const loaded = new Map<string, { exports: Exports }>();
  const load = (file: string): Exports => {
    const known = loaded.get(file);
    if (known) return known.exports;
    const module = { exports: {} };
    loaded.set(file, module);
    const path = relative(KERNEL, file).replaceAll(sep, "/").replace(/\.ts$/, "");
    const { code } = transformSync(readFileSync(file, "utf8"), { loader: "ts", format: "cjs" });
    const watched = code.replace(OPENING, (line, word, name) => {
      if (!path.startsWith("map/")) return line;
      names.add(`${path} ${name}`);
      return `${line} ${word === "class" ? "#isMade = " : ""}noteUse("${path} ${name}");`;
    });
    const require = (other: string): Exports => load(join(dirname(file), other));
    const noteUse = (name: string): boolean => names.delete(name);
    new Function("module", "require", "noteUse", watched)(module, require, noteUse);
    return module.exports;
  };
  const { generateMap } = load(join(KERNEL, "map/generate.ts"));
  const imported = [...names];
  const { newRun } = load(join(KERNEL, "map/run/run.ts"));
  for (let seed = 0; seed < SEEDS; seed++) newRun(generateMap({ seed }));
  return new Set(imported.filter((name) => names.has(name)));
}

/** A little arithmetic may run in an inner loop, and costs less to compile than to ask the loader for. */
function isArithmetic(declaration: Declaration): boolean {
  if (declaration.kind !== "function") return false;
  const types = [declaration.result, ...declaration.parameters.map(({ type }) => type)];
  return types.every(({ kind }) => kind === "int" || kind === "float" || kind === "boolean");
}

/** Whether it is a function or a class that the making of maps imports, and a standard one never uses. */
export function isSeldomUsed(declaration: Declaration): boolean {
  unused ??= findUnused();
  return unused.has(`${declaration.module} ${declaration.name}`) && !isArithmetic(declaration);
}
