/** The two GDScript runtimes: a typed add-on for Godot 4, and one file for Godot 3 and 4. */
import { readFileSync } from "node:fs";
import type { Program, Sentences, Target } from "../model.ts";
import { addonFiles, singleFile } from "./files.ts";
import { type Linked, link, sourcesIn } from "./link.ts";
import { bracketed, textLiteral } from "./literals.ts";

const ADDON = "runtimes/godot/addons/pathloom";

function printSentences(sentences: Sentences): string {
  const table = <Item>(items: Record<string, Item>, print: (item: Item) => string): string => {
    const pairs = Object.entries(items).map(
      ([key, item]) => `${textLiteral(key).text}: ${print(item)}`,
    );
    return bracketed("{", pairs, "}");
  };
  return table(sentences, (areas) =>
    table<string>(Object.assign({}, ...Object.values(areas)), (each) => textLiteral(each).text),
  );
}

/** Godot 3 cannot give a class a second name, so there these two keep the names that 1.0 had. */
function withOldNames({ face, parts }: Linked): Linked {
  const renamed = face.replaceAll("_PublicGame", "BoardGame").replaceAll("_PublicRun", "MapRun");
  return { face: renamed, parts };
}

function print(program: Program, sentences: Sentences): Record<string, string> {
  const face = sourcesIn("face").join("\n\n");
  const [addon, single] = (["typed", "shared"] as const).map((dialect): Linked => {
    const linked = link(program, face, dialect);
    const name = dialect === "typed" ? "_SENTENCES: Dictionary" : "_SENTENCES";
    const code = `# --- sentences ---\n\nconst ${name} = ${printSentences(sentences)}`;
    return { ...linked, parts: [...linked.parts, { name: "sentences", code }] };
  });
  const files: Record<string, string> = {
    "runtimes/pathloom.gd": singleFile(withOldNames(single)),
    [`${ADDON}/LICENSE`]: readFileSync(new URL("../../LICENSE", import.meta.url), "utf8"),
  };
  for (const [path, text] of Object.entries(addonFiles(addon))) files[`${ADDON}/${path}`] = text;
  return files;
}

export const GDSCRIPT_TARGET: Target = { name: "gdscript", folder: ADDON, print };
