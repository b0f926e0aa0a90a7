/** A campaign, rules or options as a game ships them: one file, with its side files inside. */
import type { BoardOptions } from "../library/board/types.ts";
import type { MapOptions } from "../library/map/types.ts";
import type { Campaign, FileStage, LevelFile, Stage } from "../library/pack/types.ts";
import { definedEntries } from "./fields.ts";
import { jsonLine } from "./json.ts";
import type { Level } from "./level.ts";
import { countedFromOne, luaKey, luaValue } from "./lua.ts";

export type LevelRequest =
  | { kind: "campaign"; value: Campaign<Stage | FileStage> }
  | { kind: "rules"; value: MapOptions }
  | { kind: "options"; value: BoardOptions };

interface Syntax {
  line(value: unknown): string;
  key(name: string): string;
  listBrackets: string;
}

const LONGEST_LINE = 100;
const JSON_SYNTAX: Syntax = {
  line: jsonLine,
  key: (name) => `${jsonLine(name)}: `,
  listBrackets: "[]",
};
const LUA_SYNTAX: Syntax = {
  line: (value) => luaValue(value, "null"),
  key: (name) => `${luaKey(name)} = `,
  listBrackets: "{}",
};
/** In options `null` takes something away, which `nil` could not. */
const LUA_NULL = 'local null = require("pathloom").null\n';

function indented(value: unknown, syntax: Syntax, margin: string): string {
  const line = syntax.line(value);
  const isNumbers = Array.isArray(value) && value.every((item) => typeof item === "number");
  const isWhole = typeof value !== "object" || value === null || isNumbers;
  if (isWhole || margin.length + line.length <= LONGEST_LINE) return line;
  const inner = `${margin}  `;
  const parts = Array.isArray(value)
    ? value.map((item) => indented(item, syntax, inner))
    : definedEntries(value).map(([name, item]) => syntax.key(name) + indented(item, syntax, inner));
  const brackets = Array.isArray(value) ? syntax.listBrackets : "{}";
  return `${brackets[0]}\n${inner}${parts.join(`,\n${inner}`)}\n${margin}${brackets[1]}`;
}

export function requestJson({ value }: LevelRequest): string {
  return `${indented(value, JSON_SYNTAX, "")}\n`;
}

function luaFile({ file, level }: LevelFile): unknown {
  return { file, level: countedFromOne(level as Level) };
}

function withLuaLevels(stage: Stage | FileStage): unknown {
  const overrides = Object.entries(stage.overrides ?? {}).map(([index, override]) => [
    index,
    { ...override, file: override.file && luaFile(override.file) },
  ]);
  return {
    ...stage,
    files: "files" in stage ? stage.files.map(luaFile) : undefined,
    overrides: stage.overrides && Object.fromEntries(overrides),
  };
}

function holdsNull(value: unknown): boolean {
  if (typeof value !== "object") return false;
  return value === null || definedEntries(value).some(([, item]) => holdsNull(item));
}

export function requestLua({ kind, value }: LevelRequest): string {
  const shown = kind === "campaign" ? { ...value, stages: value.stages.map(withLuaLevels) } : value;
  const call = { campaign: "plan_pack", rules: "generate_map", options: "generate_board" }[kind];
  const head = `-- For pathloom.${call}.\n${holdsNull(shown) ? LUA_NULL : ""}`;
  return `${head}return ${indented(shown, LUA_SYNTAX, "")}\n`;
}
