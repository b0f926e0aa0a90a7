/** The Lua runtime is one file: the prelude, the kernel, the sentences, and the face. */
import { readFileSync } from "node:fs";
import { Effects } from "../effects.ts";
import type { Program, Sentences, Target } from "../model.ts";
import { Lines } from "../print/lines.ts";
import { heading, ModulePrinter } from "./modules.ts";
import { entry, INDENT, quoted, table } from "./syntax.ts";

const PRELUDE = ["numbers", "lists", "text", "values", "words", "bits", "spire-stream"];
const FACE = ["luajit", "crossing", "refusals", "levels", "game", "run"];

function handWritten(path: string): string {
  return readFileSync(new URL(`${path}.lua`, import.meta.url), "utf8").trimEnd();
}

/** Lua that leaves all that a program exports in the local table `kernel`. */
export function printKernel(program: Program, out: Lines = new Lines(INDENT)): Lines {
  for (const name of PRELUDE) {
    heading(out, `prelude/${name}`);
    out.add(handWritten(`prelude/${name}`));
  }
  out.blank();
  out.add("-- What the modules below export.\nlocal kernel = {}");
  const printer = new ModulePrinter(out, new Effects(program));
  for (const module of program.modules) printer.print(module);
  return out;
}

function printSentences(sentences: Sentences): string {
  const languages = Object.entries(sentences).map(([language, areas]) => {
    const all = Object.values(areas).flatMap((area) => Object.entries(area));
    return entry(language, table(all.map(([reason, text]) => entry(reason, quoted(text)))).text);
  });
  return `local SENTENCES = ${table(languages).text}`;
}

export const LUA_TARGET: Target = {
  name: "lua",
  print(program, sentences) {
    const out = new Lines(INDENT);
    out.add(handWritten("face/opening"));
    printKernel(program, out);
    heading(out, "sentences");
    out.add(printSentences(sentences));
    for (const name of FACE) {
      heading(out, `face/${name}`);
      out.add(handWritten(`face/${name}`));
    }
    out.blank();
    out.add("return pathloom");
    return { "runtimes/pathloom.lua": out.text() };
  },
};
