/** The Lua runtime is one file: the prelude, the kernel, the sentences, and the faces. */

import { Effects } from "../effects.ts";
import { handWritten } from "../hand-written.ts";
import type { Declaration, Program, Target } from "../model.ts";
import { optimized } from "../optimize/index.ts";
import { tuneForLua } from "../optimize/tuning.ts";
import { FEATURES, type Feature, reachedFrom } from "../parts.ts";
import { Lines } from "../print/lines.ts";
import { sentencesOf } from "../sentences.ts";
import { declarationsOf } from "../walk.ts";
import { printAnnotations } from "./annotations.ts";
import { printInterpreted } from "./luajit.ts";
import { heading, ModulePrinter } from "./modules.ts";
import { nameOf } from "./scope.ts";
import { entry, INDENT, quoted, table } from "./syntax.ts";

const PRELUDE = ["numbers", "lists", "text", "values", "words", "bits", "spire-stream"];
const CORE_FACES = ["crossing", "refusals"];

function luaFile(path: string): string {
  return handWritten(`lua/${path}.lua`).trimEnd();
}

/** Lua that leaves all that a program exports in the local table `kernel`. */
export function printKernel(program: Program, out: Lines = new Lines(INDENT)): Lines {
  for (const name of PRELUDE) {
    heading(out, `prelude/${name}`);
    out.add(luaFile(`prelude/${name}`));
  }
  out.blank();
  out.add("-- What the modules below export.\nlocal kernel = {}");
  const printer = new ModulePrinter(out, new Effects(program));
  for (const module of program.modules) printer.print(module);
  return out;
}

function printSentences(features: readonly Feature[]): string {
  const languages = Object.entries(sentencesOf(features)).map(([language, sentences]) => {
    const all = Object.entries(sentences).map(([reason, text]) => entry(reason, quoted(text)));
    return entry(language, table(all).text);
  });
  return `local SENTENCES = ${table(languages).text}`;
}

/** What a face names as `kernel.name`. */
function usedBy(face: string, program: Program): Declaration[] {
  const exported = declarationsOf(program).filter(({ isExported }) => isExported);
  return Array.from(face.matchAll(/\bkernel\.(\w+)/g), ([, name]) => {
    const found = exported.find((each) => nameOf(each) === name);
    if (!found) throw new Error(`The Lua face uses ${name}, which the kernel does not export.`);
    return found;
  });
}

/** A feature's face; or, if it is left out, functions of the same names that say so. */
function faceOf(feature: Feature, features: readonly Feature[]): string {
  const face = luaFile(`face/${feature}`);
  if (features.includes(feature)) return face;
  const names = Array.from(face.matchAll(/^function pathloom\.(\w+)/gm), ([, name]) => name);
  return `leave_out(${quoted(features[0])}, ${table(names.map(quoted)).text})`;
}

function print(source: Program, features: readonly Feature[]): Record<string, string> {
  const whole = optimized(source, tuneForLua);
  const faces = [
    ...CORE_FACES.map((name) => [name, luaFile(`face/${name}`)]),
    ...FEATURES.map((feature) => [feature, faceOf(feature, features)]),
  ];
  const program = reachedFrom(
    whole,
    faces.flatMap(([, face]) => usedBy(face, whole)),
  );
  const out = new Lines(INDENT);
  const section = (title: string, code: string): void => {
    heading(out, title);
    out.add(code);
  };
  out.add(luaFile("face/opening"));
  printKernel(program, out);
  section("LuaJIT", printInterpreted(program));
  section("sentences", printSentences(features));
  for (const [name, face] of faces) section(`face/${name}`, face);
  out.blank();
  out.add("return pathloom");
  const annotations = printAnnotations(whole, faces.map(([, face]) => face).join("\n"));
  return { "pathloom.lua": out.text(), "pathloom.d.lua": annotations };
}

export const LUA_TARGET: Target = { name: "lua", print };
