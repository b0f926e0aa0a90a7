/** Lays linked code out as one file, or as an add-on. */
import { handWritten } from "../hand-written.ts";
import type { Unit } from "./declarations.ts";
import type { Linked } from "./link.ts";
import { MENTION, Scripts } from "./scripts.ts";

const GENERATED =
  "# Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit. MIT licence.";

/**
 * Whole division is meant. The others are off unless a project turns them on, and follow from plain
 * data being dictionaries, and from a packed array's `append` having a result.
 */
export const EXPECTED_WARNINGS = `@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")`;

const LOADER: Unit = {
  name: "_Scripts",
  module: "loader",
  heading: "",
  code: handWritten("gdscript/loader.gd"),
};

function file(...sections: string[]): string {
  const given = sections.map((section) => section.trim()).filter((section) => section !== "");
  return `${GENERATED}\n${given.join("\n\n\n")}\n`;
}

function joined(units: readonly Unit[]): string {
  const pieces = units.map(({ module, heading, code, type }, at) => {
    const before = units[at - 1];
    if (before?.module !== module) return `\n\n\n${heading}\n\n${code}`;
    return (type !== undefined && before.type !== undefined ? "\n" : "\n\n\n") + code;
  });
  return pieces.join("");
}

export function singleFile({ face, units }: Linked): string {
  return file(face, joined(units));
}

/**
 * The text of each file, by its path within the add-on. The face preloads only the loader. Each
 * script is a `@tool`, or the editor would leave its static variables empty.
 */
export function addonFiles({ face, units }: Linked): Record<string, string> {
  const all = [LOADER, ...units];
  const scripts = new Scripts(all);
  /** A script's preloads and its code, which asks the loader for whatever is late. */
  const linked = (own: string, code: string, isLate: (unit: Unit) => boolean): string[] => {
    const preloaded = new Set<Unit>();
    const body = code.replace(MENTION, (text, name, dot) => {
      const unit = scripts.unitNamed(name);
      if (unit === undefined || scripts.of(unit) === own) return text;
      // A type hint cannot wait for its class.
      if (isLate(unit) && own !== "" && dot === undefined) return "RefCounted";
      preloaded.add(isLate(unit) ? LOADER : unit);
      return isLate(unit) ? `${LOADER.name}.of("${scripts.of(unit)}").${name}` : text;
    });
    const folder = own === "" ? "kernel/" : "";
    const preloads = Array.from(preloaded, (unit) => {
      const { name, type = "" } = unit;
      return `const ${name}${type} = preload("${folder}${scripts.of(unit)}").${name}`;
    });
    return [[EXPECTED_WARNINGS, "", ...preloads.sort()].join("\n"), body];
  };
  // A face opens with the comment that Godot shows as its help.
  const opening = /^(#.*\n)*/.exec(face)?.[0] ?? "";
  const [head, body] = linked("", face.slice(opening.length), () => true);
  const files: Record<string, string> = {
    "pathloom.gd": file(`@tool\nextends RefCounted\n${opening}\n${head}`, body),
  };
  for (const script of new Set(all.map((unit) => scripts.of(unit)))) {
    const own = joined(all.filter((unit) => scripts.of(unit) === script));
    const [preloads, code] = linked(script, own, (unit) => unit.isSeldom === true);
    files[`kernel/${script}`] = file(`@tool\n${preloads}`, code);
  }
  return files;
}
