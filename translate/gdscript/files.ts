/** Lays linked code out as one file, or as an add-on. */
import type { Linked } from "./link.ts";

const GENERATED =
  "# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.";

/**
 * Whole division is meant. The others are off unless a project turns them on, and follow from plain
 * data being dictionaries, and from a packed array's `append` having a result.
 */
const EXPECTED_WARNINGS = `@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")`;

function file(...sections: string[]): string {
  const given = sections.map((section) => section.trim()).filter((section) => section !== "");
  return `${GENERATED}\n${given.join("\n\n\n")}\n`;
}

/** A face opens with the comment that Godot shows as its help. */
function splitOpening(face: string): [opening: string, rest: string] {
  const opening = /^(#.*\n)*/.exec(face)?.[0] ?? "";
  return [opening, face.slice(opening.length)];
}

export function singleFile({ face, parts }: Linked): string {
  return file(face, ...parts.map(({ code }) => code));
}

/** The text of each file, by its path within the add-on. */
export function addonFiles({ face, parts }: Linked): Record<string, string> {
  const importsFor = (code: string, own: string, folder: string): string => {
    const mentioned = new Set(code.replace(/^\s*#.*/gm, "").match(/\b_[A-Z]\w*/g));
    return parts
      .filter(({ name }) => name !== own)
      .flatMap((part) =>
        [...part.code.matchAll(/^(?:const|class) (_\w+)(: \w+)?/gm)]
          .filter(([, name]) => mentioned.has(name))
          .map(
            ([, name, type = ""]) =>
              `const ${name}${type} = preload("${folder}${part.name}.gd").${name}`,
          ),
      )
      .join("\n");
  };
  const [opening, rest] = splitOpening(face);
  const files: Record<string, string> = {
    "pathloom.gd": file(
      `extends RefCounted\n${opening}\n${EXPECTED_WARNINGS}\n\n${importsFor(rest, "", "kernel/")}`,
      rest,
    ),
  };
  for (const { name, code } of parts) {
    files[`kernel/${name}.gd`] = file(
      `${EXPECTED_WARNINGS}\n\n${importsFor(code, name, "")}`,
      code,
    );
  }
  return files;
}
