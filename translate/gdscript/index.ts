/** The two GDScript runtimes: a typed add-on for Godot 4, and one file for Godot 3 and 4. */
import { handWritten } from "../hand-written.ts";
import type { Program, Target } from "../model.ts";
import { optimized } from "../optimize/index.ts";
import { tuneForGodot } from "../optimize/tuning.ts";
import type { Feature } from "../parts.ts";
import { type Sentences, sentencesOf } from "../sentences.ts";
import type { Dialect } from "./dialect.ts";
import { faceOf } from "./face.ts";
import { addonFiles, singleFile } from "./files.ts";
import { type Linked, link } from "./link.ts";
import { bracketed, textLiteral } from "./literals.ts";
import { viewFiles } from "./views/index.ts";

const ADDON = "godot/addons/pathloom";

function printSentences(sentences: Sentences, dialect: Dialect): string {
  const table = <Item>(items: Record<string, Item>, print: (item: Item) => string): string => {
    const pairs = Object.entries(items).map(
      ([key, item]) => `${textLiteral(key).text}: ${print(item)}`,
    );
    return bracketed("{", pairs, "}");
  };
  const tables = table(sentences, (all) => table(all, (each) => textLiteral(each).text));
  const name = dialect === "typed" ? "_SENTENCES: Dictionary" : "_SENTENCES";
  return `const ${name} = ${tables}`;
}

function linkRuntime(program: Program, features: readonly Feature[], dialect: Dialect): Linked {
  const { face, units } = link(program, faceOf(features), dialect);
  const code = printSentences(sentencesOf(features), dialect);
  const sentences = {
    name: "_SENTENCES",
    module: "sentences",
    heading: "# --- sentences ---",
    code,
  };
  return { face, units: [...units, sentences] };
}

/** Godot 3 cannot give a class a second name, so there each has its public one. */
function withPublicNames({ face, units }: Linked): Linked {
  const renamed = face
    .replaceAll("_PublicGame", "BoardGame")
    .replaceAll("_PublicRun", "MapRun")
    .replaceAll("_PublicPack", "PlannedPack");
  return { face: renamed, units };
}

function print(source: Program, features: readonly Feature[]): Record<string, string> {
  const program = optimized(source, tuneForGodot);
  const addon = {
    LICENSE: handWritten("../LICENSE"),
    ...addonFiles(linkRuntime(program, features, "typed")),
    ...viewFiles(features),
  };
  return {
    "pathloom.gd": singleFile(withPublicNames(linkRuntime(program, features, "shared"))),
    ...Object.fromEntries(Object.entries(addon).map(([path, text]) => [`${ADDON}/${path}`, text])),
  };
}

export const GDSCRIPT_TARGET: Target = { name: "gdscript", folder: ADDON, print };
