/** Joins the public classes to as much of the kernel as they reach. */
import { say } from "../../src/kernel/core/refusal.ts";
import { Wording } from "../../src/kernel/core/wording.ts";
import type { Declaration, Program } from "../model.ts";
import { type Feature, reachedFrom } from "../parts.ts";
import { pascalCase } from "../print/names.ts";
import { sentencesOf } from "../sentences.ts";
import { declarationsOf } from "../walk.ts";
import type { Names } from "./names.ts";
import { inNamespace, quoted } from "./source.ts";

/** Gives each `Kernel.Name` that is a function or a constant the class of its module. */
export function linkFace(face: string, program: Program, names: Names): string {
  const exported = declarationsOf(program).filter(({ isExported }) => isExported);
  return face.replace(/(?<!new )\bKernel\.(\w+)(?=(\()?)/g, (written, name, bracket) => {
    const kind = bracket ? "function" : "constant";
    // A function may have given way to a type of its name, but is known by its brackets.
    const spelled = (each: Declaration): string =>
      bracket ? pascalCase(each.name) : names.of(each);
    const found = exported.find((each) => each.kind === kind && spelled(each) === name);
    return found ? `Kernel.${names.of(found.module)}.${names.of(found)}` : written;
  });
}

/** The core, which the prelude and the plumbing use freely, and what some linked sources name. */
export function usedBy(sources: readonly string[], program: Program, names: Names): Program {
  const paths = sources.flatMap((source) => source.match(/\bKernel(\.\w+)+/g) ?? []);
  const named = new Set(paths.flatMap((path) => path.split(".")));
  const roots = declarationsOf(program).filter(
    (each) => each.module.startsWith("core/") || named.has(names.of(each)),
  );
  return reachedFrom(program, roots);
}

/** For each class, and each method of `Levels`, that a part lacks: one whose use is an error that says so. */
export function printStandIns(
  whole: Record<string, string>,
  part: Record<string, string>,
  only: Feature,
): string {
  const lacking = (pattern: RegExp): string[] => {
    const [all, kept] = [whole, part].map((files) =>
      Array.from(Object.values(files).join("").matchAll(pattern), ([, name]) => name),
    );
    return [...new Set(all)].filter((name) => !kept.includes(name));
  };
  const wording = new Wording([sentencesOf([]).en], 0, {});
  const obsolete = (call: string): string =>
    `[System.Obsolete(${quoted(wording.word(say("part-missing", { call, only })))}, true)]`;
  const methods = lacking(/^ {8}public static \S+ (?!FromJson|Restore)(\w+)\(/gm);
  return inNamespace("Pathloom", [], (source) => {
    source.block("public static partial class Levels", () => {
      for (const name of methods) {
        source.blank();
        source.add(obsolete(name));
        source.add(`public static object ${name}(params object[] arguments) => null;`);
      }
    });
    for (const name of lacking(/^ {4}public (?:\w+ )*class (\w+)/gm)) {
      source.blank();
      source.add(`${obsolete(name)}\npublic sealed class ${name} { }`);
    }
  });
}
