/** Flags for the table of options. The library judges the values, so a fault has one wording. */

import { type Command, Option } from "commander";
import type { OptionInfo, OptionType } from "../formats/option-table.ts";
import { UNBOUNDED, whole } from "../kernel/core/schema.ts";
import { checkFlag } from "./speech.ts";

type Options = Record<string, unknown>;

/** The number that `text` spells, or the text itself, for the library to refuse by name. */
export function toNumber(text: string): number | string {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : text;
}

/** PowerShell takes `2,3,4` for an array, and hands it on as `2 3 4`. */
export function toList(text: string): (number | string)[] {
  return text
    .trim()
    .split(/\s*[,，]\s*|\s+/)
    .map(toNumber);
}

function toRange(text: string): unknown {
  return /^(\d+)[-,， ](\d+)$/.exec(text)?.slice(1).map(Number) ?? toNumber(text);
}

/** A parser for a flag that no library function judges. */
export function wholeFlag(flag: string, min: number, max = UNBOUNDED): (text: string) => number {
  return (text) => checkFlag(flag, whole(min, max), toNumber(text));
}

interface Spelling {
  placeholder: string;
  read(text: string): unknown;
}

const SPELLINGS: Record<Exclude<OptionType, "boolean">, Spelling> = {
  text: { placeholder: "text", read: String },
  choice: { placeholder: "name", read: String },
  shape: { placeholder: "name|file", read: String },
  drawing: { placeholder: "file", read: String },
  integer: { placeholder: "n", read: toNumber },
  number: { placeholder: "x", read: toNumber },
  range: { placeholder: "n|min-max", read: toRange },
  list: { placeholder: "n,n,...", read: toList },
  sequence: { placeholder: "name,...", read: toList },
  couples: { placeholder: "file", read: String },
};

/** A switch has both spellings, so that it can override a file. Help lists the useful one. */
function addSwitch(command: Command, { flag, description, default: isOn }: OptionInfo): void {
  const opposite = new Option(flag.replace("--", "--no-"), `do not ${description}`);
  command.addOption(new Option(flag, description).hideHelp(isOn === true));
  command.addOption(opposite.hideHelp(isOn !== true));
}

function describe({ description, choices, default: usual }: OptionInfo): string {
  const listed = choices === undefined ? description : `${description}: ${choices.join(", ")}`;
  return usual === undefined || usual === false
    ? listed
    : `${listed} (default: ${[usual].flat().join("-")})`;
}

export function addOptionFlags(command: Command, table: readonly OptionInfo[]): void {
  for (const option of table) {
    command.optionsGroup(option.field[0] === "layout" ? "Layout:" : "Level:");
    if (option.type === "boolean") {
      addSwitch(command, option);
    } else {
      const { placeholder, read } = SPELLINGS[option.type];
      const name = option.isDrawable ? `${placeholder}|file` : placeholder;
      const argument = option.type === "couples" ? `[${name}]` : `<${name}>`;
      command.option(`${option.flag} ${argument}`, describe(option), (text) => read(text));
    }
  }
  command.addOption(new Option("--generator <n>").argParser(toNumber).hideHelp());
}

/** The options that the given flags set, laid over `base`. */
export function readOptionFlags(
  flags: object,
  table: readonly OptionInfo[],
  base: object = {},
): Options {
  const options: Options = { ...base };
  for (const [name, inner] of [["generator"], ...table.map(({ field }) => field)]) {
    const value = (flags as Options)[inner ?? name];
    if (value === undefined) continue;
    options[name] = inner === undefined ? value : { ...(options[name] as object), [inner]: value };
  }
  return options;
}

export function addMarkFlags(command: Command): void {
  command
    .option("--empty <mark>", "what an empty cell of a grid says, or none (default: . and 0)")
    .option("--wall <mark>", "what a wall in a grid says, or none (default: # and -1)")
    .option("--encoding <name>", "a text file's encoding, such as big5 (default: the likeliest)");
}

export function addBudgetFlag(command: Command): void {
  const description = "how many steps the search of a board may take before it is undecided";
  command.option("--budget <n>", description, wholeFlag("--budget", 0));
}
