/** The options that have a flag in the command and a control in the playground. */
import { BOARD_OPTIONS } from "../kernel/board/options/table.ts";
import type { Entry, Schema } from "../kernel/core/schema.ts";
import { MAP_OPTIONS } from "../kernel/map/options/table.ts";
import { MOST_INT } from "../kernel/prelude/numbers.ts";
import { SPIRE_OPTIONS } from "../kernel/spire/options.ts";

/** A command that generates levels from options. */
export type GeneratorName = "board" | "map" | "spire";

/**
 * What an option holds. A `range` is one whole number or `[least, most]`, a `list` has whole
 * numbers, a `sequence` is a list of the `choices`, a `shape` is one of them or a drawing, a
 * `drawing` is rows of text, and `couples` is true, false or a list of couples of names.
 */
export type OptionType =
  | "text"
  | "integer"
  | "number"
  | "boolean"
  | "choice"
  | "range"
  | "list"
  | "shape"
  | "drawing"
  | "sequence"
  | "couples";

export interface OptionInfo {
  /** The keys that lead to the option, as in the `fields` of a PathloomError. */
  field: readonly string[];
  /** Such as `"--win-rate"`. A boolean is turned off with `--no-` before its name. */
  flag: string;
  type: OptionType;
  description: string;
  /** Absent where there is none, or where it follows from other options. */
  default?: string | number | boolean | readonly number[];
  choices?: readonly string[];
  min?: number;
  max?: number;
  /** Whether a drawing of the very cells may stand in place of this count. */
  isDrawable?: boolean;
}

/** An option's type, and the part of its schema that has its bounds or choices. */
interface Form {
  type: OptionType;
  part: Schema;
  isDrawable?: boolean;
}

/** Nothing for what only a file can say, such as a dictionary. */
function formOf(schema: Schema): Form | undefined {
  const { kind, parts } = schema;
  const [part] = parts;
  if (kind === "whole") return { type: "integer", part: schema };
  if (kind === "flag") return { type: "boolean", part: schema };
  if (kind === "number" || kind === "choice" || kind === "text")
    return { type: kind, part: schema };
  if (kind === "list" && part.kind === "text") return { type: "drawing", part };
  if (kind === "list") return { type: part.kind === "choice" ? "sequence" : "list", part };
  if (kind !== "either") return undefined;
  // Its longer form, such as the exceptions of `distinctForks`, belongs in a file.
  if (part.kind === "flag" && parts[1].kind === "options") return formOf(part);
  const isDrawable = parts[1].kind === "list" && parts[1].parts[0].kind !== "whole";
  if (part.kind === "whole" && isDrawable) return { type: "integer", part, isDrawable };
  const type = TYPE_BY_FIRST_FORM[part.kind];
  return type && { type, part };
}

const TYPE_BY_FIRST_FORM: { [Kind in Schema["kind"]]?: OptionType } = {
  text: "text",
  whole: "range",
  choice: "shape",
  flag: "couples",
};

function infoOf({ name, schema, help, fallback }: Entry, within: readonly string[]): OptionInfo[] {
  const field = [...within, name];
  if (schema.kind === "options") return schema.entries.flatMap((entry) => infoOf(entry, field));
  const form = formOf(schema);
  if (form === undefined) return [];
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const info: OptionInfo = { field, flag, type: form.type, description: help };
  const { kind, least, most, names } = form.part;
  if (kind === "choice") info.choices = names;
  if (kind === "whole" || kind === "number") {
    info.min = least;
    if (most < MOST_INT) info.max = most;
  }
  if (form.isDrawable) info.isDrawable = true;
  if (fallback !== undefined) info.default = fallback as OptionInfo["default"];
  return [info];
}

function listOptions({ entries }: Schema): OptionInfo[] {
  // With one generator, its pin is nothing to choose.
  return entries.filter(({ name }) => name !== "generator").flatMap((entry) => infoOf(entry, []));
}

/**
 * Every option of each generator, for building a form or a command, but for those such as a map's
 * `rooms` and `fixed`, which belong in a rules file. A map's defaults are those of the `standard` preset.
 */
export const OPTIONS: { readonly [Name in GeneratorName]: readonly OptionInfo[] } = {
  board: /* @__PURE__ */ listOptions(BOARD_OPTIONS),
  map: /* @__PURE__ */ listOptions(MAP_OPTIONS),
  spire: /* @__PURE__ */ listOptions(SPIRE_OPTIONS),
};
